//! Figures, derivations and the gallery.

use hackenbush::Notation;
use hackenbush::explain::{self, Options};
use hackenbush_figures::{Document, Marks, Paper};
use pyo3::prelude::*;

use crate::errors::one_of;
use crate::limits::Limits;
use crate::position::Position;
use crate::value::Value;

#[pyfunction]
pub(crate) fn gallery(name: &str) -> Option<&'static str> {
    hackenbush_figures::gallery(name)
}

#[pyfunction]
pub(crate) fn gallery_names() -> Vec<&'static str> {
    hackenbush_figures::gallery_names().collect()
}

#[pyclass(frozen, module = "hackenbush._native")]
pub(crate) struct Figure(hackenbush_figures::Figure);

#[pymethods]
impl Figure {
    #[new]
    fn new(
        py: Python<'_>,
        position: &Position,
        flags: [bool; 6],
        highlighted: Vec<usize>,
        limits: &Limits,
    ) -> PyResult<Figure> {
        let mut marks = Marks::default();
        [marks.numbers, marks.names, marks.values, marks.moves, marks.winning_cuts, marks.monochrome] = flags;
        marks.highlighted = highlighted;
        limits.run(py, |budget| hackenbush_figures::Figure::new(&position.0, &marks, budget).map(Figure))
    }

    fn svg(&self) -> String {
        self.0.to_svg()
    }

    fn tikz(&self, standalone: bool) -> String {
        self.0.to_tikz(standalone)
    }

    fn png(&self, py: Python<'_>, dpi: f64) -> Vec<u8> {
        py.detach(|| self.0.to_png(dpi / 72.0))
    }

    fn pdf(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.0.to_pdf())
    }
}

#[pyclass(frozen, module = "hackenbush._native")]
pub(crate) struct Explanation(explain::Explanation);

#[pymethods]
impl Explanation {
    #[new]
    fn new(
        py: Python<'_>,
        position: &Position,
        all_steps: bool,
        winner_only: bool,
        limits: &Limits,
    ) -> PyResult<Explanation> {
        let mut options = Options::default();
        (options.all_steps, options.winner_only, options.notation) =
            (all_steps, winner_only, Notation::Unicode);
        limits.run(py, |budget| {
            let explanation = explain::explain(&position.0, &options, budget);
            explanation.stopped.map_or(Ok(Explanation(explanation)), Err)
        })
    }

    /// The second picture is missing if the step changes nothing.
    #[expect(clippy::type_complexity, reason = "Python takes the tuple apart")]
    fn steps(&self) -> Vec<(String, &str, &[usize], Position, Option<Position>)> {
        let copy = |position: &hackenbush::Position| Position(position.clone());
        let steps = self.0.steps.iter().map(|step| {
            let after = (!std::sync::Arc::ptr_eq(&step.before, &step.after)).then(|| copy(&step.after));
            (step.rule.to_string(), &*step.text, &*step.edges, copy(&step.before), after)
        });
        steps.collect()
    }

    fn result(&self) -> (Option<Value>, Option<String>) {
        (self.0.value.clone().map(Value), self.0.outcome.map(|outcome| outcome.to_string()))
    }

    fn document(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        type Writer = fn(Document) -> Vec<u8>;
        let writers: [(_, Writer); 3] = [
            ("html", |document| document.to_html().into()),
            ("pdf", |document| document.to_pdf(Paper::A4)),
            ("tex", |document| document.to_latex(Paper::A4).into()),
        ];
        let write = one_of(format, &writers)?;
        Ok(py.detach(|| write(Document::of_explanation(&self.0, false))))
    }
}
