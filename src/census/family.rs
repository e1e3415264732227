//! Which positions a census covers.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use hackenbush::games::Arena;
use hackenbush::{Budget, Stop, Value};
use hackenbush_census::{Batches, Error, Palette, Shape};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::input::Lines;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Name {
    Stalks,
    Trees,
    Graphs,
    Graph6,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Family {
    pub name: Name,
    pub colours: Palette,
    /// The fewest and the most.
    pub edges: Option<[usize; 2]>,
    pub vertices: Option<usize>,
}

impl Family {
    /// The part of the family that could hold this value, if there is any. A value's birthday is at most its
    /// picture's number of edges, and each colour allows only some values.
    pub(super) fn narrowed(mut self, value: &Value) -> Result<Option<Family>, Stop> {
        let (colours, mut arena) = (self.colours.to_string(), Arena::new(&Budget::new()));
        let birthday = arena.import(value).map(|game| arena.birthday(game))?;
        let birthday = birthday.numerator().and_then(|days| usize::try_from(days).ok()).unwrap_or(usize::MAX);
        let is_possible = match (&*colours, value.as_number()) {
            ("g", _) => value.as_nimber().is_some(),
            (_, None) => colours.contains('g'),
            (_, Some(number)) => {
                number.is_zero() || colours.contains(if number.sign().is_gt() { 'b' } else { 'r' })
            }
        };
        self.edges = self.edges.map(|[fewest, most]| [fewest.max(birthday), most]);
        Ok((is_possible && self.edges.is_none_or(|[fewest, most]| fewest <= most)).then_some(self))
    }

    /// Only a stream reads the file.
    pub(super) fn batches(self, file: &Path) -> Result<Batches, Failure> {
        let shape = match self.name {
            Name::Stalks => Shape::Stalks,
            Name::Trees => Shape::Trees,
            Name::Graphs => Shape::Graphs { vertices: self.vertices.unwrap_or(usize::MAX) },
            Name::Graph6 => {
                let mut lines = Lines::new(file)?;
                let unread = |failure| match failure {
                    Failure::Mistake(mistake) => Error(mistake.message),
                    _ => Error("it cannot be read".into()),
                };
                let lines = std::iter::from_fn(move || lines.next().map_err(unread).transpose());
                let lines = lines.map(|line| line.map(|(number, text)| (number as u64, text)));
                return Ok(Batches::of_graph6(lines, self.colours));
            }
        };
        let [fewest, most] = self.edges.unwrap_or_default();
        Batches::of_shape(shape, fewest..=most, self.colours)
            .map_err(|Error(message)| Failure::new(message, None))
    }
}

/// As the arguments that ask for it.
impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:?}", self.name).to_lowercase())?;
        self.vertices.iter().try_for_each(|vertices| write!(f, " --vertices {vertices}"))?;
        match self.edges {
            Some([fewest, most]) if fewest == most => write!(f, " --edges {most}")?,
            Some([0, most]) => write!(f, " --max-edges {most}")?,
            Some([fewest, most]) => write!(f, " --min-edges {fewest} --max-edges {most}")?,
            None => {}
        }
        write!(f, " --colours {}", self.colours)
    }
}

/// The batches are dealt to the shards in turn.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Shard {
    /// From 1.
    pub part: u64,
    pub parts: u64,
}

impl Shard {
    pub(super) const WHOLE: Shard = Shard { part: 1, parts: 1 };

    /// Batches count from 1.
    pub(super) fn holds(self, batch: u64) -> bool {
        batch % self.parts == self.part % self.parts
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, &'static str> {
        let read = |(part, parts): (&str, &str)| {
            Some(Shard { part: part.parse().ok()?, parts: parts.parse().ok()? })
        };
        let shard =
            text.split_once('/').and_then(read).filter(|shard| (1..=shard.parts).contains(&shard.part));
        shard.ok_or("a shard is I/N, with I from 1 to N, such as 2/8")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

impl TryFrom<String> for Shard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Shard, &'static str> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}
