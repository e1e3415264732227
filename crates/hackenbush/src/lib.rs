//! Exact values, winners and winning cuts of Hackenbush positions.
//!
//! A [`Position`] is a picture of blue, red and green edges that stands on the ground. Blue cuts blue or
//! green edges, Red cuts red or green ones, and whatever no longer reaches the ground falls. A player who
//! cannot cut loses. A [`Solver`] answers questions about a position within a [`Budget`].
//!
//! ```
//! use hackenbush::{Budget, Outcome, Player, Position, Solver};
//!
//! let position: Position = "BRRB + g(g;gg)".parse()?;
//! let mut solver = Solver::new(&position, &Budget::new());
//! assert_eq!(solver.value()?.to_string(), "3/8*4");
//! assert_eq!(solver.outcome()?, Outcome::Blue);
//! assert_eq!(solver.winning_cuts(Player::Blue)?, [4, 5, 6, 7, 8]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Worked derivations are in [`explain`]. An [`Opponent`] plays any position. Arithmetic on values, Nim and other
//! finite games are in [`games`].

mod algebra;
mod calc;
mod error;
pub mod explain;
mod formats;
mod graph;
mod play;
mod position;
mod solve;

pub use calc::calculator;
pub use error::InputError;
pub use formats::{Format, GameReading, ReadOptions, Reading, decode, read_game, read_graph6};
pub use games::{
    Budget, Colour, Dyadic, Level, Notation, Opponent, Outcome, Playable, Player, Stop, Value, Verdict,
};
pub use hackenbush_games as games;
pub use position::{Edge, Position};
pub use solve::{Bounds, Solver};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;
