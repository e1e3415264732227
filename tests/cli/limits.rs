use hackenbush::Value;
use hackenbush_testkit::{Palette, Shape, edge_list, picture};

use crate::{Run, run_with};

fn hopeless() -> String {
    edge_list(&picture(Shape::Wall, Palette::RedBlue, 200, 1))
}

fn assert_stopped(run: &Run, cause: &str) {
    let answer = run.json();
    assert!(
        run.status == 3
            && answer["complete"] == false
            && answer["stopped"] == cause
            && answer.get("value").is_none(),
        "{answer}"
    );
    for end in ["lower", "upper"] {
        assert!(answer["bounds"][end].as_str().unwrap().parse::<Value>().is_ok());
    }
}

#[test]
fn the_time_limit_leaves_bounds() {
    assert_stopped(&run_with(&["solve", "--json", "--time-limit", "1", "-"], hopeless()), "time");
}

#[test]
fn the_memory_limit_leaves_the_winner() {
    let forest = edge_list(&picture(Shape::Tree, Palette::Jungle, 400, 1)) + "0 leaf blue\n";
    let run = run_with(&["solve", "--json", "--memory-limit", "1M", "-"], forest);
    assert_stopped(&run, "memory");
    assert_eq!(run.json()["outcome"], "blue");
}

#[test]
fn a_batch_gives_each_position_its_own_time() {
    let wall: Vec<String> = picture(Shape::Wall, Palette::RedBlue, 200, 1)
        .iter()
        .map(|(from, to, colour)| format!(":{{{from}}}{colour:.1}:{{{to}}}"))
        .collect();
    let run = run_with(&["solve", "--batch", "-", "--time-limit", "0.5"], wall.join(";") + "\nBR\n");
    let lines: Vec<&str> = run.out.lines().collect();
    assert!(run.status == 3 && lines[0].contains("bounds") && lines[1].contains("1/2"), "{}", run.out);
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_with_what_was_proved() {
    use std::io::{BufRead, BufReader, Write};

    // The warning shows that the handler is in place.
    let mut child = crate::command(&["solve", "--json", "--drop-floating", "-"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all((hopeless() + "x y red\n").as_bytes()).unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert_stopped(
        &Run {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::new(),
        },
        "interrupt",
    );
}
