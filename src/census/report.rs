//! The report: what `--json` prints, what a run resumes from, and what shards merge by.

use std::path::Path;

use hackenbush::decode;
use hackenbush_census::Tally;
use serde::{Deserialize, Serialize};

use super::family::{Family, Shard};
use crate::failure::Failure;
use crate::{files, input, output};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    census_format: u64,
    pub family: Family,
    pub shard: Shard,
    /// Whether the run is finished and every position solved.
    complete: bool,
    /// Whether the run has reached the end of the family.
    pub finished: bool,
    pub progress: Mark,
    /// How long the file of rows is, if there is one.
    pub row_bytes: Option<u64>,
    #[serde(flatten)]
    pub tally: Tally,
}

/// A place in the family's batches.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mark {
    /// How many are behind it, of all shards.
    pub batches: u64,
    pub colourings: u64,
    pub digest: String,
}

impl Report {
    pub(super) fn new(family: Family, shard: Shard) -> Report {
        let (progress, row_bytes, tally) = Default::default();
        Report {
            census_format: VERSION,
            family,
            shard,
            complete: false,
            finished: false,
            progress,
            row_bytes,
            tally,
        }
    }

    pub(super) fn finish(&mut self, end: Mark) {
        (self.progress, self.finished, self.complete) = (end, true, self.tally.unsolved().is_empty());
    }

    pub(super) fn read(file: &Path) -> Result<Report, Failure> {
        #[derive(Deserialize)]
        struct Head {
            census_format: u64,
        }
        let (bytes, name) = (input::read_all(file)?, input::name(file));
        let text = decode(&bytes).map_err(|error| Failure::in_input(Some(&name), error))?;
        let damaged = |error| Failure::new(format!("{name} is not a whole census report: {error}"), None);
        match serde_json::from_str::<Head>(&text).map_err(damaged)?.census_format {
            VERSION => serde_json::from_str(&text).map_err(damaged),
            other => Err(Failure::new(
                format!("{name} is in census format {other}"),
                Some("use a newer hackenbush"),
            )),
        }
    }

    pub(super) fn write(&self, file: &Path) -> Result<(), Failure> {
        let mut bytes = Vec::new();
        output::json(&mut bytes, self)?;
        files::write(Some(file), &bytes)
    }
}
