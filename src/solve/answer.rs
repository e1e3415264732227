//! What `solve` was asked, and what it has found. The answer's fields are the JSON keys.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hackenbush::{Bounds, Colour, Notation, Outcome, Player, Position, Solver, Stop, Value};
use serde::{Serialize, Serializer};

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Questions")]
pub(super) struct Questions {
    /// Find only who wins, which can be far quicker than the value
    #[arg(long)]
    pub winner: bool,
    /// List every winning cut of each player
    #[arg(long)]
    pub winning_moves: bool,
    /// Give the value after every cut
    #[arg(long)]
    pub moves: bool,
    /// Give the atomic weight of a position whose value is infinitesimal
    #[arg(long)]
    pub atomic_weight: bool,
    /// Report the time, the nodes, and what each technique saved
    #[arg(long)]
    pub stats: bool,
}

#[derive(Default, Serialize)]
pub(super) struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "stop")]
    pub stopped: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "outcome")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Interval>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub atomic_weight: Option<Option<String>>,
    /// By the player's colour.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub winning_moves: BTreeMap<String, Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// By player: the one cut that the text names, once the search for it has ended.
    #[serde(skip)]
    pub first_cuts: [Option<Option<usize>>; 2],
}

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Written {
    pub text: String,
    #[serde(skip)]
    pub value: Value,
}

#[derive(Serialize)]
pub(super) struct Interval {
    pub lower: String,
    pub upper: String,
}

#[derive(Serialize)]
pub(super) struct Move {
    pub edge: usize,
    pub value: String,
    #[serde(serialize_with = "word")]
    pub outcome: Outcome,
}

#[derive(Serialize)]
pub(super) struct Stats {
    pub seconds: f64,
    pub nodes: u64,
    pub techniques: BTreeMap<&'static str, u64>,
}

fn word<S: Serializer>(outcome: &Outcome, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(outcome)
}

fn outcome<S: Serializer>(outcome: &Option<Outcome>, serializer: S) -> Result<S::Ok, S::Error> {
    outcome.map(|outcome| outcome.to_string()).serialize(serializer)
}

fn stop<S: Serializer>(stop: &Option<Stop>, serializer: S) -> Result<S::Ok, S::Error> {
    stop.map(Stop::name).serialize(serializer)
}

/// An answer that one thread fills in, and that another can print at any moment.
#[derive(Clone, Default)]
pub(super) struct Sheet(Arc<Mutex<Answer>>);

impl Sheet {
    pub(super) fn lock(&self) -> MutexGuard<'_, Answer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes the first stop.
    pub(super) fn settle<T>(&self, result: Result<T, Stop>) -> Option<T> {
        result.inspect_err(|&stop| _ = self.lock().stopped.get_or_insert(stop)).ok()
    }

    pub(super) fn record_bounds(&self, bounds: &Bounds, notation: Notation) {
        let interval =
            Interval { lower: bounds.lower.to_text(notation), upper: bounds.upper.to_text(notation) };
        let mut answer = self.lock();
        answer.outcome = answer.outcome.or(bounds.outcome);
        answer.bounds = Some(interval);
    }

    /// The answer as it stands, for printing.
    pub(super) fn finished(&self) -> MutexGuard<'_, Answer> {
        let mut answer = self.lock();
        answer.complete = answer.stopped.is_none();
        answer.bounds = match &answer.value {
            _ if answer.complete => None,
            Some(value) => Some(Interval { lower: value.text.clone(), upper: value.text.clone() }),
            None => answer.bounds.take(),
        };
        answer
    }
}

/// The work on one position.
pub(super) struct Job {
    pub position: Arc<Position>,
    pub solver: Solver,
    pub questions: Questions,
    pub notation: Notation,
    pub sheet: Sheet,
}

impl Job {
    /// The winner, the weight and the value, in order of their cost. A size limit on one leaves the next open.
    pub(super) fn answer_position(&mut self) {
        let Job { solver, sheet, notation, .. } = self;
        let outcome = solver.outcome();
        sheet.lock().outcome = outcome.ok();
        if self.questions.atomic_weight
            && let Some(weight) = sheet.settle(solver.atomic_weight())
        {
            let text = weight.map(|weight| weight.to_text(*notation));
            sheet.lock().atomic_weight = Some(text);
        }
        if self.questions.winner {
            sheet.settle(outcome);
        } else if let Some(value) = sheet.settle(solver.value()) {
            let is_green = self.position.count(Colour::Green) == self.position.edges().len();
            let (text, mut answer) = (value.to_text(*notation), sheet.lock());
            answer.outcome = Some(value.outcome());
            answer.grundy = value.as_nimber().filter(|_| is_green);
            answer.value = Some(Written { text, value });
        }
        self.bound();
    }

    pub(super) fn answer_moves(&mut self) {
        let Job { solver, sheet, notation, .. } = self;
        for player in Player::BOTH.into_iter().filter(|_| self.questions.winning_moves) {
            if let Some(cuts) = sheet.settle(solver.winning_cuts(player)) {
                sheet.lock().winning_moves.insert(player.colour().to_string(), cuts);
            }
        }
        sheet.lock().moves = self.questions.moves.then(Vec::new);
        for edge in self.position.edges().take_while(|_| self.questions.moves) {
            let Some(Some(value)) = sheet.settle(solver.value_after_cut(edge.number)) else { break };
            let found = Move { edge: edge.number, value: value.to_text(*notation), outcome: value.outcome() };
            sheet.lock().moves.get_or_insert_default().push(found);
        }
        self.bound();
    }

    pub(super) fn find_first_cuts(&mut self) {
        for player in Player::BOTH {
            let cut = self.solver.winning_cut(player).ok();
            self.sheet.lock().first_cuts[player as usize] = cut;
        }
    }

    pub(super) fn record_stats(&self, seconds: f64, nodes: u64) {
        if self.questions.stats {
            self.sheet.lock().stats =
                Some(Stats { seconds, nodes, techniques: self.solver.stats().into_iter().collect() });
        }
    }

    /// Records the bounds, if the work has stopped without the value.
    fn bound(&mut self) {
        let wanted = |answer: &Answer| answer.stopped.is_some() && answer.value.is_none();
        if wanted(&self.sheet.lock()) {
            self.sheet.record_bounds(&self.solver.bounds(), self.notation);
        }
    }
}
