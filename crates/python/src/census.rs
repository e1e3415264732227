//! Censuses. Batches, tallies and rows travel as JSON, which any executor can carry.

use std::sync::{Arc, Mutex, PoisonError};

use hackenbush_census::{self as census, Batch, Error, Shape};
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::errors::{self, mistake, one_of};
use crate::limits::Limits;
use crate::position::Position;

#[pyclass(frozen, module = "hackenbush._native")]
pub(crate) struct Batches {
    batches: Mutex<census::Batches>,
    /// What the source of lines raised.
    raised: Arc<Mutex<Option<PyErr>>>,
}

#[pymethods]
impl Batches {
    #[staticmethod]
    fn of_shape(
        shape: &str,
        vertices: usize,
        fewest: usize,
        most: usize,
        colours: &str,
    ) -> PyResult<Batches> {
        let shape = one_of(
            shape,
            &[("stalks", Shape::Stalks), ("trees", Shape::Trees), ("graphs", Shape::Graphs { vertices })],
        )?;
        let batches =
            colours.parse().and_then(|palette| census::Batches::of_shape(shape, fewest..=most, palette));
        Ok(Batches { batches: batches.map_err(mistake)?.into(), raised: Arc::default() })
    }

    #[staticmethod]
    fn of_graph6(lines: Py<PyIterator>, colours: &str) -> PyResult<Batches> {
        let raised = Arc::<Mutex<_>>::default();
        let kept = raised.clone();
        let keep = move |error| {
            *kept.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
            Error(String::new())
        };
        let next =
            move || Python::attach(|py| Some(lines.bind(py).clone().next()?.and_then(|line| line.extract())));
        let lines = std::iter::from_fn(next).map(move |line| line.map_err(&keep));
        Ok(Batches {
            batches: census::Batches::of_graph6(lines, colours.parse().map_err(mistake)?).into(),
            raised,
        })
    }

    fn take(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let batch = py.detach(|| self.batches.lock().unwrap_or_else(PoisonError::into_inner).next());
        let raised = self.raised.lock().unwrap_or_else(PoisonError::into_inner).take();
        let batch = batch.transpose().map_err(|error| raised.unwrap_or_else(|| mistake(error)))?;
        batch.map(|batch| serde_json::to_string(&batch).map_err(mistake)).transpose()
    }
}

#[pyfunction]
pub(crate) fn batch_of(first_id: u64, positions: Vec<Py<Position>>) -> PyResult<String> {
    let batch = Batch::of_positions(first_id, positions.iter().map(|position| &position.get().0));
    serde_json::to_string(&batch).map_err(mistake)
}

#[pyfunction]
pub(crate) fn positions_of(batch: &str) -> PyResult<Vec<Position>> {
    let texts = serde_json::from_str::<Batch>(batch).map_err(mistake)?.positions();
    texts.iter().map(|text| text.parse().map(Position).map_err(errors::in_input)).collect()
}

/// The tally and the rows. This is for a worker's thread: only `Limits.cancel` interrupts it.
#[pyfunction]
pub(crate) fn solve_batches(
    py: Python<'_>,
    batches: Vec<String>,
    limits: &Limits,
    with_rows: bool,
) -> PyResult<(String, String)> {
    let solve = || -> Result<_, Box<dyn std::error::Error + Send + Sync>> {
        let (mut tally, mut rows) = (census::Tally::default(), Vec::new());
        for batch in batches {
            let batch: Batch = serde_json::from_str(&batch)?;
            tally.add(batch.solve(&limits.untimed, limits.time, with_rows.then_some(&mut rows))?);
        }
        Ok((serde_json::to_string(&tally)?, serde_json::to_string(&rows)?))
    };
    py.detach(solve).map_err(mistake)
}

#[pyclass(module = "hackenbush._native")]
pub(crate) struct Tally(census::Tally);

#[pymethods]
impl Tally {
    #[new]
    fn new() -> Tally {
        Tally(census::Tally::default())
    }

    fn add(&mut self, other: &str) -> PyResult<()> {
        serde_json::from_str(other).map(|other| self.0.add(other)).map_err(mistake)
    }

    fn json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(mistake)
    }
}
