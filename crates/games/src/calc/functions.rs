//! Function calls, and the built-in functions.

use super::parser::{Parser, clipped};
use super::{CalcError, Item, Operand};
use crate::{Arena, Game, Player};

type Builtin = fn(&mut Arena, Game) -> Result<Operand, CalcError>;

const BUILTINS: [(&str, Builtin); 7] = [
    ("outcome", |arena, game| Ok(Operand::Item(Item::Outcome(arena.outcome(game)?)))),
    ("birthday", |arena, game| Ok(Operand::Game(arena.number(&arena.birthday(game))))),
    ("left_stop", |arena, game| Ok(stop(arena, game, Player::Blue))),
    ("right_stop", |arena, game| Ok(stop(arena, game, Player::Red))),
    ("atomic_weight", atomic_weight),
    ("Tiny", |arena, game| tiny(arena, game).map(Operand::Game)),
    ("Miny", |arena, game| {
        let tiny = tiny(arena, game)?;
        Ok(Operand::Game(arena.negative(tiny)?))
    }),
];

impl Parser<'_> {
    /// `name(argument)`.
    pub(super) fn call(&mut self) -> Result<Operand, CalcError> {
        let (start, name) = (self.scanner.at, self.scanner.peek_name());
        self.scanner.at += name.chars().count();
        let builtin = BUILTINS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
        if builtin.is_none() && !self.calculator.functions.contains_key(&name) {
            let added = self.calculator.functions.keys().map(String::as_str);
            let names: Vec<_> = BUILTINS.iter().map(|(name, _)| *name).chain(added).collect();
            let error = self.error(start, format!("there is no function `{}`", clipped(&name)));
            return Err(error.with_hint(format!("the functions are {}", names.join(", "))));
        }
        let argument_start = self.scanner.at;
        let argument = self.parenthesised()?;
        let result = match builtin {
            Some((_, builtin)) => {
                let game = self.game(argument, argument_start)?;
                builtin(&mut self.calculator.arena, game)
            }
            None => {
                let item = self.calculator.finish(argument).map_err(|stop| self.stopped(start, stop))?;
                self.calculator.functions[&name](item, self.budget).map(Operand::Item)
            }
        };
        result.map_err(|error| error.at(self.scanner.span_from(start)))
    }
}

fn stop(arena: &mut Arena, game: Game, player: Player) -> Operand {
    Operand::Game(arena.number(&arena.stop(game, player).clone()))
}

fn atomic_weight(arena: &mut Arena, game: Game) -> Result<Operand, CalcError> {
    arena.atomic_weight(game)?.map(Operand::Game).ok_or_else(|| {
        CalcError::new(0..0, "this game has no atomic weight")
            .with_hint("atomic weights measure all-small games, such as `^*` or `{0|^}`")
    })
}

fn tiny(arena: &mut Arena, game: Game) -> Result<Game, CalcError> {
    let negative = arena.negative(game)?;
    let threat = arena.game(&[Game::ZERO], &[negative])?;
    Ok(arena.game(&[Game::ZERO], &[threat])?)
}
