//! Games in progress: the referee, the opponent and the review.

use std::collections::BTreeMap;
use std::time::Duration;

use hackenbush::{Budget, Level, Opponent, Player, Position, Solver, Verdict};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::drawing::{Drawing, falls, numbers};
use crate::reply::{Refusal, written};

/// For a move, and for a whole review.
const THINKING: Duration = Duration::from_secs(4);
const REVIEWING: Duration = Duration::from_secs(10);
/// The nodes that a review gives to each value.
const VALUE_NODES: u64 = 50_000;

#[derive(Deserialize)]
#[serde(remote = "Player", rename_all = "lowercase")]
enum PlayerName {
    Blue,
    Red,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strength {
    Easy,
    Medium,
    Perfect,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    drawing: Drawing,
    #[serde(with = "PlayerName")]
    first: Player,
    cuts: Vec<usize>,
}

fn name(player: Player) -> String {
    player.colour().to_string()
}

impl Game {
    /// The position and the player to move: at the start, and after each cut.
    fn turns(&self) -> Result<Vec<(Position, Player)>, Refusal> {
        let mut turns = vec![(self.drawing.position()?, self.first)];
        for (index, &cut) in self.cuts.iter().enumerate() {
            let (position, player) = &turns[index];
            let after =
                position.edge(cut).filter(|edge| edge.colour.allows(*player)).and_then(|_| position.cut(cut));
            let illegal = || {
                Refusal::new(format!(
                    "move {} cuts edge {cut}, which {} cannot cut",
                    index + 1,
                    name(*player)
                ))
            };
            turns.push((after.ok_or_else(illegal)?, player.opponent()));
        }
        Ok(turns)
    }

    fn now(&self) -> Result<(Position, Player), Refusal> {
        Ok(self.turns()?.swap_remove(self.cuts.len()))
    }

    /// `falls` holds the legal cuts alone, so the player to move has lost if it is empty.
    pub(crate) fn referee(&self) -> Result<Json, Refusal> {
        let (position, player) = self.now()?;
        let mut legal = BTreeMap::from_iter(falls(&position));
        legal.retain(|&cut, _| position.edge(cut).is_some_and(|edge| edge.colour.allows(player)));
        Ok(json!({ "standing": numbers(&position), "turn": name(player), "falls": legal }))
    }

    pub(crate) fn choose(&self, strength: Strength, seed: u64, budget: &Budget) -> Result<Json, Refusal> {
        let (position, player) = self.now()?;
        let mut opponent =
            Opponent::new([Level::Easy, Level::Medium, Level::Perfect][strength as usize], seed);
        let choice = opponent.choose(&position, player, &budget.clone().with_time_limit(THINKING));
        let (edge, verdict) = choice.ok_or_else(|| Refusal::new("the game is over"))?;
        let verdict = match verdict {
            Verdict::Winning => "winning",
            Verdict::Losing => "losing",
            Verdict::Random => "random",
            _ => "unproved",
        };
        Ok(json!({ "edge": edge, "verdict": verdict }))
    }

    /// For each turn, who wins from there with best play, and whether the cut gave that away. It works back from the
    /// end, so that what the time leaves out, as `null`, is the opening.
    pub(crate) fn review(&self, budget: &Budget) -> Result<Json, Refusal> {
        let (budget, mut reviewed, mut next_winner) =
            (budget.clone().with_time_limit(REVIEWING), Vec::new(), None);
        for (position, player) in self.turns()?.into_iter().rev() {
            let mut solver = Solver::new(&position, &budget);
            let better = budget.check().and_then(|()| solver.winning_cuts(player)).ok();
            let winner = better.as_ref().map(|cuts| if cuts.is_empty() { player.opponent() } else { player });
            solver.set_budget(&budget.clone().with_node_limit(VALUE_NODES));
            reviewed.push(json!({
                "player": name(player),
                "standing": numbers(&position),
                "value": solver.value().ok().as_ref().map(written),
                "winner": winner.map(name),
                "winning": better,
                "mistake": winner == Some(player) && next_winner == Some(player.opponent()),
            }));
            next_winner = winner;
        }
        reviewed.reverse();
        Ok(json!({ "turns": reviewed }))
    }
}
