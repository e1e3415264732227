//! Any finite game, as a file of moves.

use super::decode;
use super::edge_list::{Dialect, line_span, read_rows};
use crate::error::clipped;
use crate::games::finite::{ExploreError, GameGraph, Ruleset};
use crate::graph::Link;
use crate::{Budget, Colour, InputError, ReadOptions};

/// The most positions of a cycle that a message shows.
const SHOWN: usize = 12;

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameReading {
    /// The positions that play can reach, by name.
    pub graph: GameGraph<String>,
    /// What was left out or interpreted, for showing to the user.
    pub warnings: Vec<String>,
}

/// In order of the positions that they leave.
struct Moves {
    links: Vec<Link>,
    starts: Vec<u32>,
}

impl Moves {
    fn from(&self, position: u32) -> &[Link] {
        &self.links[self.starts[position as usize] as usize..self.starts[position as usize + 1] as usize]
    }
}

impl Ruleset for Moves {
    type Position = u32;

    fn moves(&self, &position: &u32) -> Vec<(u32, Colour)> {
        self.from(position).iter().map(|link| (link.ends[1], link.colour)).collect()
    }
}

/// Reads a game with one move a line, as `FROM TO [COLOUR]`, in any form that an edge list may take.
///
/// Either player may make a move without a colour. Play starts at the first position, or at the one on a
/// `start:` line. A cycle that play can reach is an error.
///
/// ```
/// let game = hackenbush::read_game(b"2 1\n2 0\n1 0\n")?.graph;
/// assert_eq!((game.positions()[0].as_str(), game.grundy(0)), ("2", Some(2)));
/// # Ok::<(), hackenbush::InputError>(())
/// ```
pub fn read_game(bytes: &[u8]) -> Result<GameReading, InputError> {
    let text = decode(bytes)?;
    let mut reader = read_rows(&text, Dialect::Moves, &ReadOptions::default())?;
    let mut named: Vec<_> = reader.named().map(|(name, span)| (name.to_owned(), span)).collect();
    named.dedup_by(|a, b| a.0 == b.0);
    let first = reader.builder.ends().next();
    let mut start = match (&named[..], first) {
        ([], Some(first)) => first,
        ([], None) => {
            return Err(InputError::new("the file has no moves")
                .with_hint("a move is `FROM TO`, or `FROM TO COLOUR`"));
        }
        ([(name, _)], None) => reader.builder.vertex(name),
        ([(name, span)], _) => reader.builder.find(name).ok_or_else(|| {
            let error = InputError::new(format!("the start `{}` is in no move", clipped(name)));
            error.with_hint("names are case-sensitive; check the spelling").at(&text, span.clone())
        })?,
        ([_, (_, span), ..], _) => {
            return Err(InputError::new("a game has only one start")
                .with_hint("for a sum, give several files")
                .at(&text, span.clone()));
        }
    };
    let mut warnings = std::mem::take(&mut reader.builder.warnings);
    let (mut links, names) = reader.builder.into_moves(&mut start);
    links.sort_unstable_by_key(|link| link.ends[0]);
    let mut starts = vec![0; names.len() + 1];
    links.iter().for_each(|link| starts[link.ends[0] as usize + 1] += 1);
    (1..starts.len()).for_each(|position| starts[position] += starts[position - 1]);
    let moves = Moves { links, starts };
    let graph =
        GameGraph::explore(&moves, start, &Budget::new().with_memory_limit(usize::MAX)).map_err(|error| {
            let ExploreError::Cycle(cycle) = &error else { return InputError::new(error.to_string()) };
            let name = |position: &u32| clipped(&names.get(*position));
            let skipped = (cycle.len() > SHOWN).then(|| format!("({} more)", cycle.len() - SHOWN));
            let round: Vec<String> =
                cycle.iter().take(SHOWN).map(name).chain(skipped).chain([name(&cycle[0])]).collect();
            let closing = moves
                .from(cycle[cycle.len() - 1])
                .iter()
                .find(|link| link.ends[1] == cycle[0])
                .map_or(0, |link| link.id);
            let error = InputError::new(format!(
                "the game is not finite: play can go round the cycle {}",
                round.join(" -> ")
            ));
            error
                .with_hint("remove a move of the cycle, such as this one")
                .at(&text, line_span(&text, closing as usize))
        })?;
    let unreached = moves.links.len()
        - graph.positions().iter().map(|&position| moves.from(position).len()).sum::<usize>();
    warnings.extend((unreached > 0).then(|| {
        format!(
            "play from `{}` cannot reach {unreached} of the moves; a `start:` line sets the start",
            clipped(&names.get(start))
        )
    }));
    Ok(GameReading { graph: graph.map(|position| names.get(position).into_owned()), warnings })
}
