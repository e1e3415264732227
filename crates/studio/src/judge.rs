//! Judges the answers to puzzles about values.

use std::time::Duration;

use hackenbush::games::{Arena, Calculator, Item};
use hackenbush::{Budget, Solver};
use serde_json::{Value as Json, json};

use crate::drawing::Drawing;
use crate::reply::{Refusal, written};

const PATIENCE: Duration = Duration::from_secs(5);

/// How the drawing's value compares with the one in the text.
pub(crate) fn judge(drawing: &Drawing, text: &str, budget: &Budget) -> Result<Json, Refusal> {
    let budget = budget.clone().with_time_limit(PATIENCE);
    let claimed = match Calculator::new().evaluate(text, &budget) {
        Ok(Item::Value(value)) => value,
        Ok(_) => {
            return Err(Refusal::new("this is not a value").with_hint(Some("write one such as 3/4 or *2")));
        }
        Err(error) => return Err(Refusal::new(error.message).with_hint(error.hint).at(text, error.span)),
    };
    let (value, mut arena) = (Solver::new(&drawing.position()?, &budget).value()?, Arena::new(&budget));
    let (actual, claim) = (arena.import(&value)?, arena.import(&claimed)?);
    let relation = arena
        .compare(actual, claim)?
        .map_or("confused", |order| ["less", "equal", "greater"][(order as i32 + 1) as usize]);
    Ok(json!({ "relation": relation, "value": written(&value), "claimed": written(&claimed) }))
}
