//! `census merge`: shards become what the unsharded run would have written.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use super::family::Shard;
use super::report::Report;
use super::rows::RowFormat;
use super::store::{Paths, Store};
use super::{Wanted, text};
use crate::failure::Failure;

/// Bytes of rows that are read from a shard at a time.
const STRETCH: usize = 1 << 16;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// What each shard wrote with -o, or printed with --json
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    wanted: Wanted,
}

fn refusal(file: &Path, cause: &str) -> Failure {
    Failure::new(format!("{} {cause}", file.display()), None)
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (sought, first) = (arguments.wanted.sought()?.map(|value| value.to_string()), &arguments.files[0]);
    let mut shards = arguments.files.iter().map(|file| {
        let paths = Paths::of(file)?;
        Ok::<_, Failure>((file, paths.rows, Report::read(&paths.report)?))
    });
    let head = shards.next().expect("a file is required")?;
    let (family, parts, end) = (head.2.family, head.2.shard.parts, head.2.progress.clone());
    let (mut whole, mut sources) = (Report::new(family, Shard::WHOLE), BTreeMap::new());
    for read in std::iter::once(Ok(head)).chain(shards) {
        let (file, rows, Report { family: theirs, shard, finished, progress, row_bytes, tally, .. }) = read?;
        let source =
            Source { file, rows, length: row_bytes, left: tally.positions(), read: 0, lines: Vec::new() };
        if !finished {
            return Err(refusal(file, &format!("is not finished; run shard {shard} again to resume it")));
        } else if (theirs, shard.parts, &progress) != (family, parts, &end) {
            return Err(refusal(file, &format!("is of another census than {}", first.display())));
        } else if let Some(twin) = sources.insert(shard.part, source) {
            return Err(refusal(file, &format!("and {} are both shard {shard}", twin.file.display())));
        }
        whole.tally.add(tally);
    }
    if let Some(part) = (1..=parts).find(|part| !sources.contains_key(part)) {
        return Err(Failure::new(format!("shard {part}/{parts} is missing"), None));
    }
    whole.finish(end);
    let mut target = Report::new(family, Shard::WHOLE);
    let mut store = Store::open(arguments.wanted.output.as_deref(), &mut target)?;
    let prints_rows = store.prints_rows();
    if target.progress.batches > 0 && (!target.finished || target.progress != whole.progress) {
        return Err(Failure::new("the output already holds another run", Some("choose another name")));
    } else if target.finished {
        crate::output::warn("the output already holds this census, and is left as it is");
    } else {
        if let Some(format) = store.format {
            merge_rows(sources.into_values().collect(), format, &mut store)?;
        }
        store.save(&mut whole)?;
    }
    if !prints_rows {
        text::print(&whole, sought.as_deref(), true, &arguments.wanted)?;
    }
    text::status(&whole, sought.as_deref())
}

/// One shard's rows. The file is open only while a stretch is read, so that any number of shards can merge.
struct Source<'a> {
    file: &'a Path,
    rows: Option<(PathBuf, RowFormat)>,
    length: Option<u64>,
    /// How many rows the report still expects.
    left: u64,
    /// In bytes.
    read: u64,
    /// The next is last.
    lines: Vec<String>,
}

impl Source<'_> {
    fn refill(&mut self) -> io::Result<()> {
        let mut reader = BufReader::new(File::open(self.file)?);
        let (start, mut line) = (reader.seek(io::SeekFrom::Start(self.read))?, String::new());
        while self.read < start + STRETCH as u64 && reader.read_line(&mut line)? > 0 {
            self.read += line.len() as u64;
            self.lines.push(std::mem::take(&mut line));
        }
        self.lines.reverse();
        Ok(())
    }

    fn next(&mut self, format: RowFormat) -> Result<Option<(u64, String)>, Failure> {
        if self.lines.is_empty() {
            self.refill().map_err(|error| refusal(self.file, &format!("cannot be read: {error}")))?;
        }
        let row = self.lines.pop().map(|line| format.id(&line).map(|id| (id, line)));
        match (row, self.left.checked_sub(1)) {
            (None, None) if Some(self.read) == self.length => Ok(None),
            (Some(Some(row)), Some(left)) => {
                self.left = left;
                Ok(Some(row))
            }
            _ => Err(refusal(self.file, "does not have the rows that its report counts")),
        }
    }
}

fn merge_rows(mut sources: Vec<Source<'_>>, format: RowFormat, store: &mut Store) -> Result<(), Failure> {
    let mut heads = BinaryHeap::new();
    for (index, source) in sources.iter_mut().enumerate() {
        if source.rows.as_ref().is_none_or(|rows| rows.1 != format) {
            return Err(refusal(source.file, "is not a file of rows in the output's format"));
        }
        source.read = format.header().len() as u64;
        heads.extend(source.next(format)?.map(|row| Reverse((row, index))));
    }
    let mut last = 0;
    while let Some(Reverse(((id, line), index))) = heads.pop() {
        if std::mem::replace(&mut last, id) >= id {
            return Err(refusal(sources[index].file, &format!("has row {id} out of order, or twice")));
        }
        store.append(line.as_bytes())?;
        heads.extend(sources[index].next(format)?.map(|row| Reverse((row, index))));
    }
    Ok(())
}
