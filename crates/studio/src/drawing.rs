//! A picture as the page edits it. Unlike a position, it may have edges that float.

use std::collections::{HashMap, HashSet};

use hackenbush::{Colour, Position, ReadOptions};
use serde::{Deserialize, Serialize};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::reply::Refusal;
use crate::stroke::{ColourName, REACH, Stroke};

/// An analysis lists what each cut makes fall, which grows as the square of this.
pub(crate) const MAX_EDGES: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Drawing {
    vertices: Vec<Vertex>,
    /// An edge's number is its index plus one.
    edges: Vec<Edge>,
}

/// It is on the ground exactly when `y` is 0.
#[derive(Serialize, Deserialize)]
struct Vertex {
    name: String,
    x: f64,
    y: f64,
}

#[derive(Serialize, Deserialize)]
struct Edge {
    from: usize,
    to: usize,
    #[serde(with = "ColourName")]
    colour: Colour,
    bend: Option<f64>,
}

pub(crate) fn check_size(edges: usize) -> Result<(), Refusal> {
    if edges <= MAX_EDGES {
        return Ok(());
    }
    let refusal =
        Refusal::new(format!("the studio holds up to {MAX_EDGES} edges, and this picture has {edges}"));
    Err(refusal.with_hint(Some("the command `hackenbush solve` takes millions")))
}

impl Drawing {
    /// Where a name is at several places, as the ground's may be, each further place gets a new name.
    pub(crate) fn of(strokes: &[Stroke]) -> Drawing {
        let given: HashSet<&String> = strokes.iter().flat_map(|stroke| &stroke.names).collect();
        let mut fresh = (1usize..).map(|number| number.to_string()).filter(|name| !given.contains(name));
        let (mut drawing, mut indices, mut used) = (Drawing::default(), HashMap::new(), HashSet::new());
        for stroke in strokes {
            let [from, to] = [0, 1].map(|end| {
                let (name, [x, y]) = (&stroke.names[end], stroke.ends[end]);
                *indices.entry((name, x.to_bits(), y.to_bits())).or_insert_with(|| {
                    let name =
                        if used.insert(name) { name.clone() } else { fresh.next().unwrap_or_default() };
                    drawing.vertices.push(Vertex { name, x, y });
                    drawing.vertices.len() - 1
                })
            });
            drawing.edges.push(Edge { from, to, colour: stroke.colour, bend: stroke.bend });
        }
        drawing
    }

    /// Every edge, floating or not.
    pub(crate) fn strokes(&self) -> Result<Vec<Stroke>, Refusal> {
        check_size(self.edges.len())?;
        let mut names = HashSet::new();
        for Vertex { name, x, y } in &self.vertices {
            if !names.insert(name.nfc().collect::<String>()) {
                return Err(Refusal::new(format!("two vertices are named `{name:.60}`")));
            } else if x.abs() > REACH || !(0.0..=REACH).contains(y) {
                return Err(Refusal::new(format!("the vertex `{name:.60}` is outside the drawing")));
            }
        }
        let stroke = |(number, edge): (usize, &Edge)| {
            let (Some(from), Some(to)) = (self.vertices.get(edge.from), self.vertices.get(edge.to)) else {
                return Err(Refusal::new(format!("edge {number} ends at no vertex")));
            };
            let (names, ends) =
                ([from, to].map(|end| end.name.nfc().collect()), [from, to].map(|end| [end.x, end.y]));
            Ok(Stroke { number, colour: edge.colour, names, ends, bend: edge.bend })
        };
        (1..).zip(&self.edges).map(stroke).collect()
    }

    /// The edges that reach the ground, with their numbers and places.
    pub(crate) fn position(&self) -> Result<Position, Refusal> {
        let strokes = self.strokes()?;
        let ends = || strokes.iter().flat_map(|stroke| stroke.names.iter().zip(stroke.ends));
        let nodes: Vec<_> =
            ends().map(|(name, [x, y])| json!({ "id": name, "x": x, "y": y, "ground": y == 0.0 })).collect();
        // With nothing on the ground, the reader would take a vertex named 0 for it.
        let has_ground = ends().any(|(_, [_, y])| y == 0.0);
        let edges: Vec<_> = (strokes.iter().filter(|_| has_ground))
            .map(|Stroke { names: [from, to], colour, bend, .. }| json!({ "source": from, "target": to, "color": colour.to_string(), "bend": bend }))
            .collect();
        let mut options = ReadOptions::default();
        options.drop_floating = true;
        Ok(Position::read(json!({ "nodes": nodes, "edges": edges }).to_string().as_bytes(), &options)?
            .position)
    }

    /// The numbers of the edges that are not in this drawing's position.
    pub(crate) fn floating(&self, position: &Position) -> Vec<usize> {
        (1..=self.edges.len()).filter(|&number| position.edge(number).is_none()).collect()
    }
}

pub(crate) fn numbers(position: &Position) -> Vec<usize> {
    position.edges().map(|edge| edge.number).collect()
}

/// For each edge, its number and those of the edges that fall with it.
pub(crate) fn falls(position: &Position) -> Vec<(usize, Vec<usize>)> {
    let all = numbers(position);
    let fallen = |cut: usize| {
        let after = position.cut(cut).unwrap_or_else(|| position.clone());
        all.iter().copied().filter(|&number| number != cut && after.edge(number).is_none()).collect()
    };
    all.iter().map(|&cut| (cut, fallen(cut))).collect()
}
