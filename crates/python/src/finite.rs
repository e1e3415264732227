//! Nim, and games whose positions Python has numbered.

use hackenbush::games::finite::{self, ExploreError, Heap, Nim, Ruleset, Sum};
use hackenbush::{Budget, Colour, Playable, Player};
use pyo3::prelude::*;

use crate::errors;
use crate::limits::Limits;
use crate::value::Value;

/// The nim-sum and the winning moves. Heaps are in binary.
#[pyfunction]
pub(crate) fn nim(heaps: Vec<String>) -> PyResult<(String, Vec<(usize, String)>)> {
    let heaps = heaps.iter().map(|heap| Heap::from_digits(heap, 2)).collect::<Option<_>>();
    let nim = Nim::new(heaps.ok_or_else(|| errors::mistake("a heap cannot be negative"))?);
    let moves =
        nim.winning_moves(Player::Blue, &Budget::new()).map_err(|stop| errors::stopped(stop, None))?;
    Ok((
        format!("{:b}", nim.grundy()),
        moves.into_iter().map(|(heap, size)| (heap, format!("{size:b}"))).collect(),
    ))
}

/// Blue's and Red's options from each position.
struct Listed(Vec<[Vec<usize>; 2]>);

impl Ruleset for Listed {
    type Position = usize;

    fn moves(&self, &position: &usize) -> Vec<(usize, Colour)> {
        let sides = self.0[position].iter().zip(Player::BOTH);
        sides
            .flat_map(|(options, player)| options.iter().map(move |&option| (option, player.colour())))
            .collect()
    }
}

/// Its methods take Python's numbers of the positions.
#[pyclass(frozen, module = "hackenbush._native")]
pub(crate) struct GameGraph {
    sum: Sum<usize>,
    indices: Vec<usize>,
}

#[pymethods]
impl GameGraph {
    /// The graph from position 0, or else a cycle.
    #[staticmethod]
    fn explore(
        py: Python<'_>,
        options: Vec<[Vec<usize>; 2]>,
        limits: &Limits,
    ) -> PyResult<(Option<GameGraph>, Vec<usize>)> {
        let rules = Listed(options);
        limits.run(py, |budget| match finite::GameGraph::explore(&rules, 0, budget) {
            Ok(graph) => {
                let mut indices = vec![0; rules.0.len()];
                graph.positions().iter().enumerate().for_each(|(index, &number)| indices[number] = index);
                Ok((Some(GameGraph { sum: Sum::new(vec![graph]), indices }), Vec::new()))
            }
            Err(ExploreError::Cycle(cycle)) => Ok((None, cycle)),
            Err(ExploreError::Stop(stop)) => Err(stop),
            Err(_) => Err(hackenbush::Stop::TooLarge),
        })
    }

    fn outcome(&self, position: usize) -> String {
        self.sum.games()[0].outcome(self.indices[position]).to_string()
    }

    fn grundy(&self, position: usize) -> Option<u32> {
        self.sum.games()[0].grundy(self.indices[position])
    }

    fn winning_moves(&self, position: usize, player: &str) -> PyResult<Vec<usize>> {
        let (graph, player) = (&self.sum.games()[0], errors::player(player)?);
        let options = graph.options(self.indices[position], player);
        let winning = options.filter(|&option| !graph.outcome(option).wins_first(player.opponent()));
        Ok(winning.map(|option| graph.positions()[option]).collect())
    }

    fn value(&self, py: Python<'_>, position: usize, limits: &Limits) -> PyResult<Value> {
        limits.run(py, |budget| self.sum.value_of(0, self.indices[position], budget).map(Value))
    }
}
