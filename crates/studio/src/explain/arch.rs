//! The bridge construction's picture: an arch with upright stalks, and their copies in a row beside it.

use std::collections::HashMap;
use std::f64::consts::PI;

use hackenbush::Position;
use hackenbush::explain::Step;

use crate::stroke::{Place, Stroke, rounded};

const RUNG: f64 = 0.62;
const COLUMN: f64 = 0.6;

/// The arch's edges are those numbered up to `length`. Every stalk's edges come from the bottom up.
pub(super) fn draw(position: &Position, length: usize) -> Vec<Stroke> {
    let count = position.edges().filter(|edge| edge.number <= length).count() as f64;
    let joint = |index: f64| [index * 1.1, (PI * index / count).sin() * (0.6 + count * 0.17)];
    let (mut tops, mut column): (HashMap<String, Place>, f64) = Default::default();
    let stroke = |(index, edge): (usize, hackenbush::Edge<'_>)| {
        let ends = if edge.number <= length {
            [joint(index as f64), joint(index as f64 + 1.0)]
        } else {
            let [x, y] = tops.get(&*edge.from).copied().unwrap_or_else(|| {
                column += COLUMN;
                [joint(count)[0] + 0.4 + column, 0.0]
            });
            [[x, y], [x, y + RUNG]]
        }
        .map(|end| end.map(rounded));
        tops.extend((ends[1][1] > 0.0).then(|| (edge.to.to_string(), ends[1])));
        let bend = if edge.number > length { 0.0 } else { 0.5 / count.powf(1.3) };
        Stroke {
            number: edge.number,
            colour: edge.colour,
            names: [edge.from.into(), edge.to.into()],
            ends,
            bend: Some(bend),
        }
    };
    position.edges().enumerate().map(stroke).collect()
}

/// The first edge is an A, and the step's edges are all those of one letter.
pub(super) fn letters(step: &Step, length: usize) -> Vec<(usize, char)> {
    let arch: Vec<usize> =
        step.before.edges().map(|edge| edge.number).filter(|&number| number <= length).collect();
    let letter =
        |edge: &usize| if step.edges.contains(edge) == step.edges.contains(&arch[0]) { 'A' } else { 'B' };
    arch.iter().map(|edge| (*edge, letter(edge))).collect()
}
