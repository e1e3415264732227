//! Worksheets against the naive solver.

use hackenbush::Player;
use hackenbush_figures::{Request, Topic, Worksheet};
use hackenbush_testkit::{Edge, Naive};

#[test]
fn every_key_is_right() {
    for ((topic, _), one_winning_cut) in Topic::all().flat_map(|topic| [(topic, false), (topic, true)]) {
        let mut request = Request::new(topic);
        (request.count, request.one_winning_cut) = (if one_winning_cut { 2 } else { 20 }, one_winning_cut);
        let worksheet = Worksheet::new(&request).unwrap();
        assert_eq!(worksheet.problems().len(), request.count);
        for problem in worksheet.problems() {
            let edges: Vec<Edge> = problem
                .position
                .edges()
                .map(|edge| (edge.from.parse().unwrap(), edge.to.parse().unwrap(), edge.colour))
                .collect();
            let mut naive = Naive::new(&edges);
            assert_eq!(
                (naive.value(), Player::BOTH.map(|player| naive.winning_cuts(player))),
                (problem.value.clone(), problem.winning_cuts.clone())
            );
            assert!(
                !one_winning_cut || problem.winning_cuts.concat().windows(2).all(|pair| pair[0] == pair[1])
            );
        }
    }
}

#[test]
fn no_picture_comes_twice() {
    // There are 7 ways to write 5 as a sum of heights, and 8 red-blue stalks of 3 edges.
    for (topic, size, count) in [(Topic::GreenStalks, 5, 7), (Topic::RedBlueStalks, 3, 8)] {
        let mut request = Request::new(topic);
        (request.size, request.count) = (Some(size), count);
        assert!(Worksheet::new(&request).is_ok());
        request.count += 1;
        assert!(Worksheet::new(&request).unwrap_err().contains(&format!("only {count} different")));
    }
}
