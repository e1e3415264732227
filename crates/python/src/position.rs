//! Positions, and the solver's questions.

use std::collections::HashSet;

use hackenbush::{Format, ReadOptions, Solver, Stop};
use pyo3::prelude::*;

use crate::errors::{self, one_of};
use crate::limits::Limits;
use crate::value::Value;

#[pyclass(frozen, module = "hackenbush._native")]
pub(crate) struct Position(pub hackenbush::Position);

impl Position {
    /// A stop is raised with the bounds that were proved.
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        limits: &Limits,
        mut question: impl FnMut(&mut Solver, &hackenbush::Budget) -> Result<T, Stop> + Send,
    ) -> PyResult<T> {
        let mut kept = None;
        let result = limits.attempt(py, |budget| {
            let mut solver = kept.take().unwrap_or_else(|| Solver::new(&self.0, budget));
            solver.set_budget(budget);
            question(&mut solver, budget).inspect_err(|_| kept = Some(solver))
        })?;
        result.map_err(|stop| errors::stopped(stop, py.detach(|| kept.map(|mut solver| solver.bounds()))))
    }
}

#[pymethods]
impl Position {
    /// With no extension, the text is inline notation. Gives the warnings too.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        data: &[u8],
        extension: Option<String>,
        ground: Vec<String>,
        drop_floating: bool,
    ) -> PyResult<(Position, Vec<String>)> {
        let mut options = ReadOptions::default();
        (options.ground, options.drop_floating) = (ground, drop_floating);
        let reading = py.detach(|| match extension {
            None => hackenbush::Position::read_inline(&String::from_utf8_lossy(data), &options),
            Some(extension) => {
                options.extension = extension;
                hackenbush::Position::read(data, &options)
            }
        });
        reading.map(|reading| (Position(reading.position), reading.warnings)).map_err(errors::in_input)
    }

    fn write(&self, format: &str) -> PyResult<String> {
        let formats = [
            ("hb", Format::EdgeList),
            ("json", Format::Json),
            ("dot", Format::Dot),
            ("inline", Format::Inline),
        ];
        Ok(self.0.write(one_of(format, &formats)?))
    }

    fn edge_count(&self) -> usize {
        self.0.edges().len()
    }

    fn edges(&self) -> Vec<(usize, String, String, String)> {
        self.0
            .edges()
            .map(|edge| (edge.number, edge.from.into(), edge.to.into(), edge.colour.to_string()))
            .collect()
    }

    fn ground(&self) -> Vec<String> {
        let ends: HashSet<_> = self.0.edges().flat_map(|edge| [edge.from, edge.to]).collect();
        self.0.ground().filter(|name| ends.contains(name)).map(Into::into).collect()
    }

    /// Text that is the same exactly for the same numbers, ends, colours and ground.
    fn key(&self) -> String {
        let ground: HashSet<_> = self.0.ground().collect();
        let line = |edge: hackenbush::Edge<'_>| {
            let mut ends = [edge.from, edge.to].map(|name| (ground.contains(&name), name));
            ends.sort_unstable();
            format!("{} {ends:?} {}\n", edge.number, edge.colour)
        };
        self.0.edges().map(line).collect()
    }

    fn renumbered(&self, numbers: Vec<usize>) -> Option<Position> {
        self.0.renumbered(&numbers).map(Position)
    }

    fn cut(&self, number: usize) -> Option<Position> {
        self.0.cut(number).map(Position)
    }

    fn parts(&self) -> Vec<Position> {
        self.0.parts().into_iter().map(Position).collect()
    }

    fn negative(&self) -> Position {
        Position(-&self.0)
    }

    fn beside(&self, other: &Position) -> PyResult<Position> {
        self.0.beside(&other.0).map(Position).map_err(errors::in_input)
    }

    fn value(&self, py: Python<'_>, limits: &Limits) -> PyResult<Value> {
        self.ask(py, limits, |solver, _| solver.value().map(Value))
    }

    fn outcome(&self, py: Python<'_>, limits: &Limits) -> PyResult<String> {
        self.ask(py, limits, |solver, _| Ok(solver.outcome()?.to_string()))
    }

    fn atomic_weight(&self, py: Python<'_>, limits: &Limits) -> PyResult<Option<Value>> {
        self.ask(py, limits, |solver, _| Ok(solver.atomic_weight()?.map(Value)))
    }

    fn winning_cuts(&self, py: Python<'_>, player: &str, limits: &Limits) -> PyResult<Vec<usize>> {
        let player = errors::player(player)?;
        self.ask(py, limits, |solver, _| solver.winning_cuts(player))
    }

    fn moves(&self, py: Python<'_>, player: Option<&str>, limits: &Limits) -> PyResult<Vec<(usize, Value)>> {
        let (player, mut moves) = (player.map(errors::player).transpose()?, Vec::new());
        self.ask(py, limits, |solver, budget| {
            let cuts = self.0.edges().filter(|edge| player.is_none_or(|player| edge.colour.allows(player)));
            cuts.skip(moves.len()).try_for_each(|edge| {
                budget.check()?;
                moves.extend(solver.value_after_cut(edge.number)?.map(|value| (edge.number, Value(value))));
                Ok(())
            })
        })?;
        Ok(moves)
    }
}
