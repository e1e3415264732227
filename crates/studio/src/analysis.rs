//! Everything that the page shows of a drawing, sent as it is proved.
//!
//! Every question first gets a glance, so that a hard one holds up no easy one. Then each gets all the time it needs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use hackenbush::games::Arena;
use hackenbush::{Bounds, Budget, Player, Position, Solver, Stop, Value};
use serde_json::json;

use crate::drawing::{Drawing, falls, numbers};
use crate::reply::{Refusal, Reply, written};

/// The nodes of a glance.
const GLANCE: u64 = 60_000;
/// The nodes that sorting the moves may take.
const SORTING: u64 = 300_000;

struct Analysis<'a> {
    position: &'a Position,
    solver: Solver,
    reply: &'a Reply,
    parts: Vec<(Position, Option<Value>)>,
    /// The values after the cuts, by edge number.
    moves: BTreeMap<usize, Value>,
}

type Question<'a> = fn(&mut Analysis<'a>, &Budget, Pace) -> Result<(), Stop>;

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Glance,
    Patient,
}

pub(crate) fn analyse(drawing: &Drawing, budget: &Budget, reply: &Reply) -> Result<(), Refusal> {
    let position = drawing.position()?;
    let parts: Vec<_> = position.parts().into_iter().map(|part| (part, None)).collect();
    reply.send(json!({
        "floating": drawing.floating(&position),
        "parts": parts.iter().map(|(part, _)| numbers(part)).collect::<Vec<_>>(),
        "falls": BTreeMap::from_iter(falls(&position)),
    }));
    let (mut solver, watcher) = (Solver::new(&position, budget), reply.clone());
    solver.watch(move |bounds| send_bounds(&watcher, &bounds));
    let mut analysis = Analysis { position: &position, solver, reply, parts, moves: BTreeMap::new() };
    let mut open: Vec<Question<'_>> =
        vec![Analysis::outcome, Analysis::value, Analysis::cuts, Analysis::parts, Analysis::moves];
    open.retain(|question| {
        analysis.ask(*question, &budget.clone().with_node_limit(GLANCE), Pace::Glance).is_err()
    });
    // A value that outgrows the memory may leave the winning cuts within reach.
    let results: Vec<_> = open
        .into_iter()
        .map(|question| budget.check().and_then(|()| analysis.ask(question, budget, Pace::Patient)))
        .collect();
    Ok(results.into_iter().collect::<Result<(), Stop>>()?)
}

fn send_bounds(reply: &Reply, bounds: &Bounds) {
    if let Some(outcome) = bounds.outcome {
        reply.send(json!({ "outcome": outcome.to_string() }));
    }
    reply.send(json!({ "bounds": [written(&bounds.lower), written(&bounds.upper)] }));
}

impl<'a> Analysis<'a> {
    fn ask(&mut self, question: Question<'a>, budget: &Budget, pace: Pace) -> Result<(), Stop> {
        self.solver.set_budget(budget);
        question(self, budget, pace)
    }

    fn outcome(&mut self, _: &Budget, _: Pace) -> Result<(), Stop> {
        self.reply.send(json!({ "outcome": self.solver.outcome()?.to_string() }));
        Ok(())
    }

    fn value(&mut self, _: &Budget, _: Pace) -> Result<(), Stop> {
        let value = self.solver.value().inspect_err(|_| send_bounds(self.reply, &self.solver.bounds()))?;
        let kind =
            value.as_number().map(|_| "number").or(value.as_nimber().map(|_| "nimber")).unwrap_or("game");
        self.reply
            .send(json!({ "outcome": value.outcome().to_string(), "value": written(&value), "kind": kind }));
        Ok(())
    }

    fn cuts(&mut self, _: &Budget, _: Pace) -> Result<(), Stop> {
        let [blue, red] = [self.solver.winning_cuts(Player::Blue)?, self.solver.winning_cuts(Player::Red)?];
        self.reply.send(json!({ "winning": { "blue": blue, "red": red } }));
        Ok(())
    }

    /// The smallest first.
    fn parts(&mut self, budget: &Budget, pace: Pace) -> Result<(), Stop> {
        let mut open: Vec<usize> =
            (0..self.parts.len()).filter(|&index| self.parts[index].1.is_none()).collect();
        open.sort_by_key(|&index| self.parts[index].0.edges().len());
        let find = |analysis: &mut Self, index: usize| {
            analysis.parts[index].1 = Some(match &analysis.parts[..] {
                [_] => analysis.solver.value()?,
                parts => Solver::new(&parts[index].0, budget).value()?,
            });
            Ok(())
        };
        self.one_by_one(open, pace, find, |analysis| {
            let values: Vec<_> =
                analysis.parts.iter().map(|(_, value)| value.as_ref().map(written)).collect();
            json!({ "partValues": values })
        })
    }

    fn moves(&mut self, budget: &Budget, pace: Pace) -> Result<(), Stop> {
        let open = numbers(self.position).into_iter().filter(|edge| !self.moves.contains_key(edge)).collect();
        let find = |analysis: &mut Self, edge: usize| {
            analysis.moves.extend(analysis.solver.value_after_cut(edge)?.map(|value| (edge, value)));
            budget.check()
        };
        self.one_by_one(open, pace, find, |analysis| {
            let after = analysis.moves.iter().map(|(edge, value)| (edge, written(value)));
            let [blue, red] = analysis.sorted(budget);
            let outcomes = analysis.moves.iter().map(|(edge, value)| (edge, value.outcome().to_string()));
            json!({
                "after": BTreeMap::from_iter(after),
                "outcomesAfter": BTreeMap::from_iter(outcomes),
                "order": { "blue": blue, "red": red },
            })
        })
    }

    /// Works through a list, and reports at its end, at a stop, and now and then if the work is slow.
    fn one_by_one(
        &mut self,
        open: Vec<usize>,
        pace: Pace,
        find: impl Fn(&mut Self, usize) -> Result<(), Stop>,
        report: impl Fn(&Self) -> serde_json::Value,
    ) -> Result<(), Stop> {
        let size = if pace == Pace::Glance { open.len() } else { open.len() / 40 };
        let result = open.chunks(size.max(1)).enumerate().try_for_each(|(index, batch)| {
            if index > 0 {
                self.reply.send(report(self));
            }
            batch.iter().try_for_each(|&item| find(self, item))
        });
        self.reply.send(report(self));
        result
    }

    /// Each player's cuts: those known to win, and then those that are better than the most others.
    fn sorted(&self, budget: &Budget) -> [Vec<usize>; 2] {
        let spare = Budget::new().with_memory_limit(budget.memory_limit()).with_node_limit(SORTING);
        let standings = standings(self.moves.values(), &spare).unwrap_or_default();
        Player::BOTH.map(|player| {
            let own = self.position.edges().filter(|edge| edge.colour.allows(player));
            let mut cuts: Vec<usize> = own.map(|edge| edge.number).collect();
            cuts.sort_by_key(|edge| {
                Reverse(self.moves.get(edge).map(|value| {
                    let standing = standings.get(value).copied().unwrap_or(0);
                    (!value.outcome().wins_first(player.opponent()), [standing, -standing][player as usize])
                }))
            });
            cuts
        })
    }
}

/// For each value, how many of the others it exceeds, less how many exceed it.
fn standings<'a>(
    values: impl Iterator<Item = &'a Value>,
    budget: &Budget,
) -> Result<HashMap<&'a Value, i32>, Stop> {
    let (mut arena, mut games) = (Arena::new(budget), HashMap::new());
    for value in values {
        games.insert(value, arena.import(value)?);
    }
    let mut standings = HashMap::new();
    for (&value, &game) in &games {
        for &other in games.values() {
            *standings.entry(value).or_default() +=
                arena.compare(game, other)?.map_or(0, |order| order as i32);
        }
    }
    Ok(standings)
}
