//! Tells pictures apart regardless of their names, by colour refinement.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Adjacency, Graph, Link};
use crate::Colour;

/// A graph, with a class for each vertex. Vertices that look alike from every distance have the same class.
pub(crate) struct Shape {
    graph: Graph,
    classes: Vec<u64>,
}

impl Shape {
    pub(crate) fn new(graph: Graph) -> Shape {
        let mut shape =
            Shape { classes: (0..graph.vertices).map(|vertex| u64::from(vertex == 0)).collect(), graph };
        shape.refine();
        shape
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        let mut ends: Vec<u64> = self
            .graph
            .links
            .iter()
            .flat_map(|link| link.ends)
            .map(|end| self.classes[end as usize])
            .collect();
        ends.sort_unstable();
        FxBuildHasher.hash_one(ends)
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
    /// graphs the same, but very regular ones may get different lists.
    pub(crate) fn outline(mut self) -> Vec<([u32; 2], Colour)> {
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
