//! Curves between given ends: parallel edges fan out, loops are petals, and an edge along the ground is an arch.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, PI, TAU};

use crate::geometry::{Curve, Point};

const PETAL: f64 = 0.68;

fn key(place: Point) -> [u64; 2] {
    [place.x + 0.0, place.y + 0.0].map(f64::to_bits)
}

pub(super) fn shape(chords: &[[Point; 2]], bends: &[Option<f64>]) -> Vec<Curve> {
    let mut curves: Vec<Curve> = chords.iter().map(|&[from, to]| Curve::line(from, to)).collect();
    let mut bundles: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (edge, [from, to]) in chords.iter().map(|chord| chord.map(key)).enumerate() {
        bundles.entry((from.min(to), from.max(to))).or_default().push(edge);
    }
    let mut taken: BTreeMap<_, Vec<f64>> = BTreeMap::new();
    for ((first, _), bundle) in bundles.iter().filter(|((first, second), _)| first != second) {
        for (rank, &edge) in bundle.iter().enumerate() {
            let ([from, to], spare) = (chords[edge], (bundle.len() - 1) as f64);
            let bend = if from.y.abs() + to.y.abs() < 1e-9 {
                (to.x - from.x).signum() * (0.6 / (to.x - from.x).abs().max(0.7) + 0.3 * rank as f64)
            } else {
                (rank as f64 - spare / 2.0)
                    * (0.9 / spare).min(0.34 / (to - from).length().max(1.0))
                    * if key(from) == *first { 1.0 } else { -1.0 }
            };
            curves[edge] = Curve::bent(from, to, bends[edge].unwrap_or(bend));
            let [a, b, c, d] = curves[edge].0;
            [(a, b), (d, c)]
                .into_iter()
                .for_each(|(end, control)| taken.entry(key(end)).or_default().push((control - end).angle()));
        }
    }
    for ((place, _), loops) in bundles.iter().filter(|((first, second), _)| first == second) {
        let (at, mut angles) = (chords[loops[0]][0], taken.remove(place).unwrap_or_default());
        angles.extend(if at.y < PETAL { &[-PI + 0.1, -FRAC_PI_2, -0.1][..] } else { &[] });
        for (&edge, (angle, room)) in loops.iter().zip(directions(angles, loops.len())) {
            let angle = bends[edge].map_or(angle, |bend| FRAC_PI_2 + PI * bend);
            curves[edge] = Curve::petal(at, angle, (0.62 * room).min(0.72), PETAL);
        }
    }
    curves
}

/// Directions for this many petals among the edges' angles, each with the angle that it has to itself.
fn directions(mut angles: Vec<f64>, count: usize) -> Vec<(f64, f64)> {
    angles.sort_by(f64::total_cmp);
    let first = angles.first().copied().unwrap_or(-FRAC_PI_2);
    let ends = angles.iter().skip(1).copied().chain([first + TAU]);
    let mut gaps: Vec<(f64, f64, usize)> = [first]
        .into_iter()
        .chain(angles.iter().skip(1).copied())
        .zip(ends)
        .map(|(from, to)| (from, to - from, 0))
        .collect();
    for _ in 0..count {
        let appeal = |&(from, width, petals): &(f64, f64, usize)| {
            width / (petals as f64 + 1.6) * (1.0 + 0.25 * (from + width / 2.0).sin())
        };
        gaps.iter_mut().max_by(|a, b| appeal(a).total_cmp(&appeal(b))).into_iter().for_each(|gap| gap.2 += 1);
    }
    let spread = |(from, width, petals): (f64, f64, usize)| {
        let room = (width / (petals as f64 + 0.6)).min(1.45);
        (0..petals)
            .map(move |petal| (from + width / 2.0 + room * ((petals - 1) as f64 / 2.0 - petal as f64), room))
    };
    gaps.into_iter().flat_map(spread).collect()
}
