//! The answer of `solve` in words.

use std::io::{self, Write};

use hackenbush::{Outcome, Player, Position, Value};

use super::answer::{Answer, Move, Questions, Stats};
use crate::output::{Paint, Tone, printable, winner_in_words};

pub(super) struct Report<'a> {
    position: &'a Position,
    questions: Questions,
    paint: Paint,
}

/// What the progress line says after the time and the nodes.
pub(super) fn progress(answer: &Answer) -> String {
    let winner = answer.outcome.map(|outcome| format!("; {} wins", winner(outcome)));
    let bounds = answer.bounds.as_ref().filter(|_| answer.value.is_none());
    winner
        .into_iter()
        .chain(bounds.map(|bounds| format!("; value from {:.24} to {:.24}", bounds.lower, bounds.upper)))
        .collect()
}

fn winner(outcome: Outcome) -> &'static str {
    ["Blue", "Red", "the first player", "the second player"][outcome as usize]
}

/// What the value means for someone who has not met its notation.
fn meaning(value: &Value) -> String {
    match (value.as_number(), value.as_nimber(), value.outcome()) {
        (_, _, Outcome::Second) => {
            "A value of 0 means that whoever has to start will run out of cuts first.".into()
        }
        (Some(_), _, outcome) => {
            format!("The value counts the spare moves that {} has; Red's count as negative.", winner(outcome))
        }
        (_, Some(size), _) => {
            format!("This plays like a Nim heap of {size}, or a green stalk of that height.")
        }
        (_, _, Outcome::Blue) => {
            "The value is not a number, but it is greater than 0, which is good for Blue.".into()
        }
        (_, _, Outcome::Red) => {
            "The value is not a number, but it is less than 0, which is good for Red.".into()
        }
        (_, _, Outcome::First) => {
            "The value is confused with 0: neither greater, nor less, nor equal.".into()
        }
    }
}

impl Report<'_> {
    pub(super) fn new(position: &Position, questions: Questions) -> Report<'_> {
        Report { position, questions, paint: Paint::for_stream(&io::stdout()) }
    }

    pub(super) fn position(&self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        if let Some(value) = &answer.value {
            writeln!(out, "Value:  {}", self.paint.on(Tone::Bold, &value.text))?;
        } else if let Some(bounds) = &answer.bounds {
            writeln!(out, "Value:  not found; it is at least {} and at most {}", bounds.lower, bounds.upper)?;
        }
        let winner =
            answer.outcome.map_or("not found".into(), |outcome| winner_in_words(outcome, self.paint));
        writeln!(out, "Winner: {winner}")?;
        match &answer.atomic_weight {
            Some(Some(weight)) => writeln!(out, "Atomic weight: {weight}")?,
            Some(None) => writeln!(out, "Atomic weight: none, since the value is not infinitesimal")?,
            None if self.questions.atomic_weight => writeln!(out, "Atomic weight: not found")?,
            None => {}
        }
        answer.value.iter().try_for_each(|value| writeln!(out, "\n{}", meaning(&value.value)))
    }

    pub(super) fn moves(&self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        if self.questions.winning_moves {
            Player::BOTH.into_iter().try_for_each(|player| self.all_cuts(out, answer, player))?;
        } else if answer.value.is_some() && !self.questions.moves {
            Player::BOTH.into_iter().try_for_each(|player| self.first_cut(out, answer, player))?;
        }
        answer.moves.iter().filter(|moves| !moves.is_empty()).try_for_each(|moves| self.table(out, moves))?;
        answer.stats.iter().try_for_each(|stats| self.stats(out, stats))
    }

    fn first_cut(&self, out: &mut impl Write, answer: &Answer, player: Player) -> io::Result<()> {
        let name = self.paint.player(player);
        match answer.first_cuts[player as usize].flatten().and_then(|number| self.position.edge(number)) {
            Some(edge) => {
                let colour = self.paint.in_colour(edge.colour, &edge.colour.to_string());
                let (from, to) = (printable(&edge.from), printable(&edge.to));
                let place = if edge.from == edge.to {
                    format!("loop at {from}")
                } else {
                    format!("edge from {from} to {to}")
                };
                writeln!(out, "{name}, starting, wins by cutting edge {}: the {colour} {place}.", edge.number)
            }
            None if answer.outcome.is_some_and(|outcome| outcome.wins_first(player)) => {
                writeln!(
                    out,
                    "{name} has a winning cut, but the solver stopped looking for it; --winning-moves goes on."
                )
            }
            None => writeln!(out, "{name}, starting, has no winning cut."),
        }
    }

    fn all_cuts(&self, out: &mut impl Write, answer: &Answer, player: Player) -> io::Result<()> {
        let list = match answer.winning_moves.get(&player.colour().to_string()).map(Vec::as_slice) {
            None => "not found".into(),
            Some([]) => "none".into(),
            Some([only]) => format!("edge {only}"),
            Some(cuts) => {
                format!("edges {}", cuts.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
            }
        };
        writeln!(out, "{}'s winning cuts: {list}", self.paint.player(player))
    }

    fn table(&self, out: &mut impl Write, moves: &[Move]) -> io::Result<()> {
        let rows = || moves.iter().filter_map(|found| Some((found, self.position.edge(found.edge)?)));
        let ends = |edge: &hackenbush::Edge<'_>| printable(&format!("{} - {}", edge.from, edge.to));
        let number = moves.last().map_or(0, |found| found.edge.to_string().len()).max(4);
        let width = rows().map(|(_, edge)| ends(&edge).chars().count()).max().unwrap_or(0).clamp(4, 40);
        writeln!(out, "\n{:>number$}  Colour  {:width$}  Wins for  Value after the cut", "Edge", "Ends")?;
        for (found, edge) in rows() {
            let wins =
                |player: Player| edge.colour.allows(player) && !found.outcome.wins_first(player.opponent());
            let winners = ["-", "Blue", "Red", "either"]
                [usize::from(wins(Player::Blue)) + 2 * usize::from(wins(Player::Red))];
            let colour = self.paint.in_colour(edge.colour, &format!("{:6}", edge.colour));
            writeln!(
                out,
                "{:>number$}  {colour}  {:width$}  {winners:8}  {}",
                found.edge,
                ends(&edge),
                found.value
            )?;
        }
        Ok(())
    }

    fn stats(&self, out: &mut impl Write, stats: &Stats) -> io::Result<()> {
        writeln!(out, "\n{:12.3}  seconds\n{:12}  nodes", stats.seconds, stats.nodes)?;
        stats
            .techniques
            .iter()
            .filter(|(_, count)| **count > 0)
            .try_for_each(|(text, count)| writeln!(out, "{count:12}  {text}"))
    }
}
