//! The Hackenbush functions of the expression language.

use crate::games::{CalcError, Calculator, Item};
use crate::{Budget, Player, Position, Solver, Stop};

/// The longest stalk that `stalk` spells out.
const MAX_STALK: usize = 10_000_000;

/// A [`Calculator`] that also knows `hackenbush("BRRB")` and `stalk(3/8)`.
///
/// ```
/// let (mut calculator, budget) = (hackenbush::calculator(), hackenbush::Budget::new());
/// let stalk = calculator.evaluate(r#"stalk(hackenbush("b(r;r)") + 1/8)"#, &budget)?;
/// assert_eq!(stalk.to_string(), "BRRB");
/// # Ok::<(), hackenbush::games::CalcError>(())
/// ```
pub fn calculator() -> Calculator {
    Calculator::new().with_function("hackenbush", hackenbush).with_function("stalk", stalk)
}

fn hackenbush(argument: Item, budget: &Budget) -> Result<Item, CalcError> {
    let Item::Text(text) = argument else {
        return Err(
            CalcError::new(0..0, "`hackenbush` takes a picture in quotes").with_hint("hackenbush(\"BRRB\")")
        );
    };
    let position: Position = text.parse().map_err(|error: crate::InputError| {
        let mut mistake = CalcError::new(0..0, error.message);
        mistake.hint = error.hint;
        mistake
    })?;
    Ok(Item::Value(Solver::new(&position, budget).value()?))
}

fn stalk(argument: Item, _: &Budget) -> Result<Item, CalcError> {
    let number = if let Item::Value(value) = &argument { value.as_number() } else { None };
    let number =
        number.ok_or_else(|| CalcError::new(0..0, "`stalk` takes a number").with_hint("stalk(3/8)"))?;
    let signs = number.signs(MAX_STALK).ok_or(Stop::TooLarge)?;
    let letters: String = signs.iter().map(|&sign| if sign == Player::Blue { 'B' } else { 'R' }).collect();
    Ok(Item::Text(if letters.is_empty() { ".".into() } else { letters }))
}
