//! `hackenbush game`: the games that lead up to Hackenbush.

mod graph;
mod nim;
mod subtraction;
mod sum;

use std::io::{self, Write};

use hackenbush::{Budget, Stop};

use crate::failure::Failure;
use crate::limits::{Limits, supervise};
use crate::output::{self, Format};
use crate::play::Seats;

#[derive(clap::Subcommand)]
pub(crate) enum Game {
    /// Heaps of stones; a move takes any number from one heap
    Nim(nim::Heaps),
    /// Rows of coins; a move turns a tail to heads, and any coins to its right
    Coins(nim::Coins),
    /// One heap, from which only certain amounts may be taken
    Subtraction(subtraction::Arguments),
    /// Any finite game from a file of moves; several files are played side by side
    Graph(graph::Files),
    /// The game graph of a small Hackenbush position
    Position(graph::Picture),
}

/// The flags of every game.
#[derive(clap::Args, Clone, Copy)]
struct Common {
    #[command(flatten)]
    format: Format,
    /// Play the game in the terminal
    #[arg(long, conflicts_with = "json", help_heading = "Play")]
    play: bool,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn run(game: Game) -> Result<(), Failure> {
    match game {
        Game::Nim(arguments) => nim::heaps(&arguments),
        Game::Coins(arguments) => nim::coins(&arguments),
        Game::Subtraction(arguments) => subtraction::run(arguments),
        Game::Graph(arguments) => graph::files(arguments),
        Game::Position(arguments) => graph::picture(arguments),
    }
}

/// What a game's analysis prints, and the stop that left something out of it.
type Report = (String, Option<Stop>);

impl Common {
    /// Runs an analysis within the limits, and prints it.
    fn report(
        &self,
        work: impl FnOnce(&Budget) -> Result<Report, Stop> + Send + 'static,
    ) -> Result<(), Failure> {
        let budget = self.limits.start();
        let report = supervise(&budget.clone(), || Some(String::new()), move || work(&budget))
            .and_then(|report| report);
        match &report {
            Ok((text, _)) => io::stdout().write_all(text.as_bytes())?,
            Err(stop) if self.format.json => output::json(
                &mut io::stdout(),
                &serde_json::json!({"complete": false, "stopped": stop.name()}),
            )?,
            Err(_) => {}
        }
        report?.1.map_or(Ok(()), |stop| Err(stop.into()))
    }
}

/// Keeps what was found, and notes the first stop.
fn settle<T>(result: Result<T, Stop>, stopped: &mut Option<Stop>) -> Option<T> {
    result.inspect_err(|&stop| *stopped = stopped.or(Some(stop))).ok()
}

/// A line of JSON, without the keys whose values were not found.
fn json_report(mut object: serde_json::Value, stopped: Option<Stop>) -> Report {
    object["complete"] = stopped.is_none().into();
    object["stopped"] = stopped.map(Stop::name).into();
    object.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    (format!("{object}\n"), stopped)
}
