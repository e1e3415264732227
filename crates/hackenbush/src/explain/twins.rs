//! A part beside its colour-swapped copy is worth 0, since the second player can mirror every cut.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Rule;
use super::sketch::{Replacement, Sketch, numbers};
use super::words::{capitalised, edges_named};
use crate::graph::{Adjacency, Graph, Link};
use crate::{Colour, Stop};

/// Larger parts are not compared.
const MAX_EDGES: usize = 200;

/// A part, with a class for each vertex. Vertices that look alike from every distance have the same class.
struct Shape {
    graph: Graph,
    classes: Vec<u64>,
}

impl Shape {
    fn new(links: &[Link], colour: impl Fn(Colour) -> Colour) -> Shape {
        let compact = Graph::compact(0, links).0;
        let graph = Graph::new(
            compact.vertices,
            compact.links.iter().map(|link| Link { colour: colour(link.colour), ..*link }),
        );
        let mut shape =
            Shape { classes: (0..graph.vertices).map(|vertex| u64::from(vertex == 0)).collect(), graph };
        shape.refine();
        shape
    }

    fn refine(&mut self) {
        let adjacency = Adjacency::new(&self.graph);
        let distinct = |classes: &[u64]| classes.iter().collect::<rustc_hash::FxHashSet<_>>().len();
        loop {
            let class = |vertex: usize| {
                let mut around: Vec<_> = adjacency
                    .of(vertex as u32)
                    .iter()
                    .map(|&(to, link)| (self.classes[to as usize], self.graph.links[link as usize].colour))
                    .collect();
                around.sort_unstable();
                FxBuildHasher.hash_one((self.classes[vertex], around))
            };
            let finer: Vec<u64> = (0..self.classes.len()).map(class).collect();
            if distinct(&finer) <= distinct(&std::mem::replace(&mut self.classes, finer.clone())) {
                return;
            }
        }
    }

    /// The edges, with the vertices numbered by class after singling out one of every tie. Equal lists prove two
    /// parts the same. Very regular twins may get different ones, and are then valued like any other parts.
    fn outline(mut self) -> Vec<([u32; 2], Colour)> {
        let mut order: Vec<usize> = (0..self.classes.len()).collect();
        for round in 0..order.len() {
            order.sort_by_key(|&vertex| (vertex != 0, self.classes[vertex]));
            let Some(tie) = order.windows(2).find(|pair| self.classes[pair[0]] == self.classes[pair[1]])
            else {
                break;
            };
            self.classes[tie[0]] = round as u64;
            self.refine();
        }
        let mut places = vec![0; order.len()];
        (0..).zip(order).for_each(|(place, vertex)| places[vertex] = place);
        let ends = |link: &Link| link.ends.map(|end| places[end as usize]);
        let mut outline: Vec<_> = self
            .graph
            .links
            .iter()
            .map(|link| (ends(link), link.colour))
            .map(|([a, b], colour)| ([a.min(b), a.max(b)], colour))
            .collect();
        outline.sort_unstable();
        outline
    }
}

impl Sketch<'_> {
    pub(super) fn cancel_twins(&mut self) -> Result<(), Stop> {
        let mut parts = self.graph().parts();
        parts.retain(|part| part.len() <= MAX_EDGES && part.iter().any(|link| link.colour != Colour::Green));
        let (mut waiting, mut pairs) = (FxHashMap::<_, Vec<&[Link]>>::default(), Vec::new());
        for part in parts.iter().filter(|_| parts.len() > 1) {
            self.budget.spend(part.len() as u64)?;
            match waiting.get_mut(&Shape::new(part, Colour::swapped).outline()).and_then(Vec::pop) {
                Some(twin) => pairs.push([twin, part]),
                None => waiting.entry(Shape::new(part, |colour| colour).outline()).or_default().push(part),
            }
        }
        let removal = |pair: &[&[Link]; 2]| Replacement { root: 0, links: pair.concat(), stalk: Vec::new() };
        for (index, pair) in pairs.iter().enumerate() {
            if index + 1 < pairs.len() && !self.has_room(index) {
                let text = format!(
                    "{} pairs of parts are each other with blue and red swapped. Each pair is worth 0, and can be removed.",
                    pairs.len() - index
                );
                self.replace(Rule::Twins, pairs[index..].iter().map(removal).collect(), text);
                break;
            }
            let [one, other] = pair.map(|part| edges_named(&numbers(part)));
            let text = format!(
                "{}, with blue and red swapped, would look just like {other}. The second player can answer each cut in one by the same cut in the other, so together they are worth 0 and can be removed.",
                capitalised(&one)
            );
            self.replace(Rule::Twins, vec![removal(pair)], text);
        }
        Ok(())
    }
}
