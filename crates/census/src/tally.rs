//! What a census has counted.

use std::collections::BTreeMap;

use hackenbush::Value;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::Row;

const OUTCOMES: [&str; 4] = ["blue", "red", "first", "second"];

/// One value that occurs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// In plain notation, which has one text for each value.
    pub value: String,
    /// Who wins.
    pub outcome: String,
    /// How many positions have the value.
    pub count: u64,
    /// The first of them with the fewest edges, in inline notation.
    pub example: String,
    /// The example's number of edges.
    pub edges: usize,
    /// The example's id.
    pub id: u64,
}

/// The values of some positions. The order in which tallies are added makes no difference.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Stored<Entry, Row>")]
pub struct Tally {
    pub(crate) entries: FxHashMap<String, Entry>,
    pub(crate) unsolved: Vec<Row>,
    pub(crate) skipped_graphs: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored<E, R> {
    positions: u64,
    distinct_values: usize,
    numbers: usize,
    unsolved: usize,
    skipped_graphs: u64,
    outcomes: BTreeMap<String, u64>,
    values: Vec<E>,
    unsolved_rows: Vec<R>,
}

impl Entry {
    fn is_number(&self) -> bool {
        self.value.bytes().all(|byte| byte.is_ascii_digit() || b"-/".contains(&byte))
    }
}

impl Tally {
    /// Counts other positions too.
    pub fn add(&mut self, other: Tally) {
        for (value, mut entry) in other.entries {
            let Some(known) = self.entries.get_mut(&value) else {
                self.entries.insert(value, entry);
                continue;
            };
            if (entry.edges, entry.id) < (known.edges, known.id) {
                std::mem::swap(known, &mut entry);
            }
            known.count = known.count.saturating_add(entry.count);
        }
        self.unsolved.extend(other.unsolved);
        self.skipped_graphs = self.skipped_graphs.saturating_add(other.skipped_graphs);
    }

    /// How many positions there are, solved or not.
    pub fn positions(&self) -> u64 {
        self.entries.values().map(|entry| entry.count).fold(self.unsolved.len() as u64, u64::saturating_add)
    }

    /// How many different values the solved positions have.
    pub fn distinct_values(&self) -> usize {
        self.entries.len()
    }

    /// How many of the different values are numbers.
    pub fn numbers(&self) -> usize {
        self.entries.values().filter(|entry| entry.is_number()).count()
    }

    /// How many solved positions have each outcome: `blue`, `red`, `first` and `second`.
    pub fn outcomes(&self) -> [(&'static str, u64); 4] {
        OUTCOMES.map(|outcome| {
            let entries = self.entries.values().filter(|entry| entry.outcome == outcome);
            (outcome, entries.map(|entry| entry.count).fold(0, u64::saturating_add))
        })
    }

    /// The numbers in ascending order, and then the other values in order of their examples.
    pub fn entries(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.values().collect();
        entries.sort_by_cached_key(|entry| {
            let number = entry.is_number().then(|| entry.value.parse::<Value>().ok()?.as_number().cloned());
            (number.is_none(), number, entry.edges, entry.id)
        });
        entries
    }

    /// The entry of a value in plain notation, if the value occurs.
    pub fn entry(&self, value: &str) -> Option<&Entry> {
        self.entries.get(value)
    }

    /// The positions that reached a limit, in order.
    pub fn unsolved(&self) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.unsolved.iter().collect();
        rows.sort_by_key(|row| row.id);
        rows
    }

    /// How many graphs of a stream were not connected.
    pub fn skipped_graphs(&self) -> u64 {
        self.skipped_graphs
    }
}

impl Serialize for Tally {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            positions: self.positions(),
            distinct_values: self.distinct_values(),
            numbers: self.numbers(),
            unsolved: self.unsolved.len(),
            skipped_graphs: self.skipped_graphs,
            outcomes: self.outcomes().map(|(outcome, count)| (outcome.into(), count)).into(),
            values: self.entries(),
            unsolved_rows: self.unsolved(),
        };
        stored.serialize(serializer)
    }
}

impl TryFrom<Stored<Entry, Row>> for Tally {
    type Error = &'static str;

    fn try_from(stored: Stored<Entry, Row>) -> Result<Tally, &'static str> {
        let entries = stored.values.into_iter().map(|entry| (entry.value.clone(), entry)).collect();
        let tally = Tally { entries, unsolved: stored.unsolved_rows, skipped_graphs: stored.skipped_graphs };
        let agrees = (tally.positions(), tally.distinct_values())
            == (stored.positions, stored.distinct_values)
            && tally.outcomes().iter().all(|(outcome, count)| stored.outcomes.get(*outcome) == Some(count));
        agrees.then_some(tally).ok_or("its counts do not add up")
    }
}
