//! Draws the picture after a step so that as little as possible moves.
//!
//! A part is grown again from the ground, each edge pointing as it did before. A part that this leaves crowded is
//! laid out afresh where it stood. Parts that then touch are pushed apart.

use std::collections::{HashMap, HashSet};

use hackenbush::Position;
use hackenbush::explain::{Rule, Step};

use crate::drawing::Drawing;
use crate::stroke::{LOWEST, Place, Stroke, automatic, distance, rounded, shift, span};

/// A larger picture is laid out afresh as a whole.
const MOST_EDGES: usize = 120;
/// As fractions of the usual edge: the length of a new edge, and the least gap within a part and between parts.
const NEW_EDGE: f64 = 0.75;
const GAP: f64 = 0.16;
const PART_GAP: f64 = 0.45;

struct Before<'a> {
    strokes: HashMap<usize, &'a Stroke>,
    step: &'a Step,
    /// The median length of an edge.
    unit: f64,
}

pub(super) fn follow(old: &[Stroke], step: &Step) -> Vec<Stroke> {
    if step.rule == Rule::Ground {
        return old.to_vec();
    } else if old.len() > MOST_EDGES {
        return automatic(&step.after);
    }
    let mut lengths: Vec<f64> = old
        .iter()
        .filter(|stroke| !stroke.is_loop())
        .map(|stroke| distance(stroke.ends[0], stroke.ends[1]))
        .collect();
    lengths.sort_by(f64::total_cmp);
    let unit = lengths.get(lengths.len() / 2).map_or(1.0, |length| length.clamp(1.0, 3.0));
    let before = Before { strokes: old.iter().map(|stroke| (stroke.number, stroke)).collect(), step, unit };
    let mut parts: Vec<Vec<Stroke>> = step.after.parts().iter().map(|part| before.redrawn(part)).collect();
    parts.sort_by(|a, b| centre(a.iter()).total_cmp(&centre(b.iter())));
    let mut strokes: Vec<Stroke> = Vec::new();
    for mut part in parts {
        let clear = span(&strokes)[1] + PART_GAP * unit;
        while span(&part)[0] < clear
            && part.iter().any(|new| strokes.iter().any(|other| before.touch(new, other, PART_GAP, true)))
        {
            shift(&mut part, 0.25 * unit);
        }
        strokes.append(&mut part);
    }
    strokes.sort_by_key(|stroke| stroke.number);
    strokes
}

fn centre<'a>(strokes: impl Iterator<Item = &'a Stroke>) -> f64 {
    span(strokes).iter().sum::<f64>() / 2.0
}

fn towards(from: Place, to: Place) -> Place {
    [to[0] - from[0], to[1] - from[1]]
}

impl Before<'_> {
    fn redrawn(&self, part: &Position) -> Vec<Stroke> {
        let grown = self.grown(part).filter(|strokes| {
            let is_clear = |(index, stroke): (usize, &Stroke)| {
                !strokes[..index].iter().any(|other| self.touch(stroke, other, GAP, false))
            };
            strokes.iter().enumerate().all(is_clear)
        });
        grown.unwrap_or_else(|| {
            let mut strokes = automatic(part);
            let stood = centre(part.edges().filter_map(|edge| self.strokes.get(&edge.number).copied()));
            let aside = stood - centre(strokes.iter());
            shift(&mut strokes, aside);
            strokes
        })
    }

    /// Whether the two come near each other, and were not so before. Unless they are to be `apart`, they may meet.
    fn touch(&self, a: &Stroke, b: &Stroke, gap: f64, apart: bool) -> bool {
        let is_unmoved = |new: &Stroke| self.strokes.get(&new.number).is_some_and(|old| old.ends == new.ends);
        let samples = |stroke: &Stroke| [0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 1.0].map(|t| stroke.at(t));
        let is_near = |here: Place, there: Place| {
            let is_joint = !apart
                && distance(here, there) < 1e-6
                && a.names.iter().any(|name| b.names.contains(name))
                && a.ends.iter().any(|&end| distance(end, here) < 1e-6);
            !is_joint && distance(here, there) < gap * self.unit
        };
        let are_petals = !apart && a.is_loop() && a.ends == b.ends;
        !(are_petals || is_unmoved(a) && is_unmoved(b))
            && samples(a).iter().any(|&here| samples(b).iter().any(|&there| is_near(here, there)))
    }

    /// `None` if something would sink into the ground.
    fn grown(&self, part: &Position) -> Option<Vec<Stroke>> {
        let ground: HashSet<_> = part.ground().collect();
        // Each vertex's place, and for the top of a new edge that edge's direction.
        let mut places: HashMap<String, (Place, Option<Place>)> = HashMap::new();
        let (mut open, mut strokes): (Vec<_>, _) = (part.edges().collect(), Vec::new());
        while let Some(index) = open.iter().position(|edge| {
            [&edge.from, &edge.to].iter().any(|end| ground.contains(*end) || places.contains_key(&***end))
        }) {
            let edge = open.remove(index);
            let (old, names) =
                (*self.strokes.get(&edge.number)?, [edge.from.to_string(), edge.to.to_string()]);
            let is_new = self.step.rule != Rule::Fusion && self.step.edges.contains(&edge.number);
            let keeps_feet = !is_new && (names[0] != names[1] || old.ends.iter().all(|end| end[1] == 0.0));
            let stood = old.ends.into_iter().find(|end| end[1] == 0.0).unwrap_or(old.at(0.5));
            let foot = |end: usize| [rounded(if keeps_feet { old.ends[end][0] } else { stood[0] }), 0.0];
            let known = [0, 1].map(|end| {
                if ground.contains(&*names[end]) {
                    Some((foot(end), None))
                } else {
                    places.get(&names[end]).copied()
                }
            });
            let near = usize::from(known[0].is_none());
            let (root, heading) = known[near]?;
            let top = known[1 - near].map(|(place, _)| place).unwrap_or_else(|| {
                let heading = is_new.then(|| self.heading(old, root, heading));
                let offset = heading.unwrap_or(towards(old.ends[near], old.ends[1 - near]));
                let top = [root[0] + offset[0], root[1] + offset[1]].map(rounded);
                places.insert(names[1 - near].clone(), (top, heading));
                top
            });
            if known[1 - near].is_none() && top[1] < 2.0 * LOWEST {
                return None;
            }
            let ends = if near == 0 { [root, top] } else { [top, root] };
            let keeps_shape =
                !is_new && (ends[0] == ends[1]) == old.is_loop() && (!old.is_loop() || ends == old.ends);
            let bend = if keeps_shape { old.bend } else { (ends[0] != ends[1]).then_some(0.0) };
            strokes.push(Stroke { number: edge.number, colour: edge.colour, names, ends, bend });
        }
        if strokes.iter().any(|stroke| stroke.bend.is_none()) {
            let placements = hackenbush_figures::layout(&Drawing::of(&strokes).position().ok()?);
            strokes
                .iter_mut()
                .zip(placements)
                .for_each(|(stroke, placement)| stroke.bend = stroke.bend.or(Some(rounded(placement.bend))));
        }
        Some(strokes)
    }

    /// The way from the root to the top of a new edge: on from the edge below it, or else where the replaced edges led.
    fn heading(&self, old: &Stroke, root: Place, below: Option<Place>) -> Place {
        let replaced = self
            .step
            .edges
            .iter()
            .filter_map(|number| self.strokes.get(number))
            .filter(|stroke| stroke.ends.contains(&root));
        let [x, y] = match below {
            _ if root[1] == 0.0 => [0.0, 1.0],
            Some([x, y]) => [x, y + 0.35 * self.unit],
            None if self.step.rule == Rule::Loops => towards(old.ends[0], old.at(0.5)),
            None => replaced
                .map(|stroke| towards(root, stroke.at(0.5)))
                .fold([0.0, 0.05], |sum, way| [sum[0] + way[0], sum[1] + way[1]]),
        };
        let scale = NEW_EDGE * self.unit / x.hypot(y).max(1e-9);
        [x * scale, y * scale]
    }
}
