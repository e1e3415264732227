//! A census's files.
//!
//! Rows grow in `FILE.part`, which takes its name at the end. Now and then they are put on disk, and the report,
//! with their length, is then replaced whole. So a run that resumes cuts the rows back to the report.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::report::Report;
use super::rows::RowFormat;
use crate::failure::Failure;
use crate::files::{self, unwritable};

/// Saving comes at most this often, and takes at most this share of the time.
const PAUSE: Duration = Duration::from_secs(1);
const SHARE: u32 = 20;

/// The files that a name on the command line stands for.
pub(super) struct Paths {
    pub report: PathBuf,
    pub rows: Option<(PathBuf, RowFormat)>,
}

fn extended(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

impl Paths {
    pub(super) fn of(file: &Path) -> Result<Paths, Failure> {
        let format = match files::extension(file, &["jsonl", "csv", "json"])? {
            "json" => return Ok(Paths { report: file.into(), rows: None }),
            "csv" => RowFormat::Csv,
            _ => RowFormat::JsonLines,
        };
        Ok(Paths { report: extended(file, ".json"), rows: Some((file.into(), format)) })
    }
}

struct RowFile {
    path: PathBuf,
    out: BufWriter<File>,
}

/// Where the rows and the report go, if anywhere.
pub(super) struct Store {
    pub format: Option<RowFormat>,
    report: Option<PathBuf>,
    rows: Option<RowFile>,
    due: Instant,
}

impl Store {
    /// Replaces the report by the one that an earlier run of the same census left, if there is one.
    pub(super) fn open(file: Option<&Path>, report: &mut Report) -> Result<Store, Failure> {
        let mut store = Store { format: None, report: None, rows: None, due: Instant::now() + PAUSE };
        let Some(file) = file.filter(|file| *file != Path::new("-")) else {
            store.format = file.map(|_| RowFormat::JsonLines);
            return Ok(store);
        };
        let paths = Paths::of(file)?;
        let refusal = |cause: &str| {
            let hint = format!("choose another name, or delete {} to start afresh", paths.report.display());
            Failure::new(format!("{} {cause}", file.display()), Some(&hint))
        };
        if paths.report.exists() {
            let old = Report::read(&paths.report)?;
            if (old.family, old.shard) != (report.family, report.shard) {
                return Err(refusal(&format!("is for another census: {} --shard {}", old.family, old.shard)));
            } else if old.row_bytes.is_some() != paths.rows.is_some() {
                return Err(refusal("and that report do not belong together"));
            }
            *report = old;
        }
        if let Some((path, format)) = paths.rows.clone() {
            let part = extended(&path, ".part");
            let length = |file: &Path| file.metadata().map_or(0, |metadata| metadata.len());
            let is_done = report.finished && !part.exists();
            let (found, expected) =
                (length(if is_done { &path } else { &part }), report.row_bytes.unwrap_or(0));
            if found < expected || report.finished && found > expected {
                return Err(refusal("does not have the rows that its report counts"));
            }
            if !is_done {
                let out = reopen(&part, expected, format).map_err(|error| unwritable(&part, &error))?;
                (store.rows, store.format) = (Some(RowFile { path, out }), Some(format));
            }
        }
        store.report = Some(paths.report);
        Ok(store)
    }

    /// Whether the rows take the place of the report on standard output.
    pub(super) fn prints_rows(&self) -> bool {
        self.format.is_some() && self.rows.is_none()
    }

    pub(super) fn append(&mut self, lines: &[u8]) -> Result<(), Failure> {
        match &mut self.rows {
            Some(RowFile { path, out }) => out.write_all(lines).map_err(|error| unwritable(path, &error)),
            None => Ok(io::stdout().write_all(lines)?),
        }
    }

    pub(super) fn is_due(&self) -> bool {
        self.report.is_some() && Instant::now() >= self.due
    }

    /// The report must count exactly the rows that were appended.
    pub(super) fn save(&mut self, report: &mut Report) -> Result<(), Failure> {
        let (Some(file), start) = (&self.report, Instant::now()) else { return Ok(()) };
        if let Some(RowFile { path, out }) = &mut self.rows {
            let length = out.stream_position().and_then(|length| out.get_ref().sync_data().map(|()| length));
            report.row_bytes = Some(length.map_err(|error| unwritable(path, &error))?);
        }
        report.write(file)?;
        if let Some(RowFile { path, .. }) = self.rows.take_if(|_| report.finished) {
            fs::rename(extended(&path, ".part"), &path).map_err(|error| unwritable(&path, &error))?;
        }
        self.due = Instant::now() + PAUSE.max(SHARE * start.elapsed());
        Ok(())
    }
}

/// Opens the rows for one run alone, and keeps this many bytes of them.
fn reopen(part: &Path, length: u64, format: RowFormat) -> io::Result<BufWriter<File>> {
    let mut file = File::options().create(true).truncate(false).write(true).open(part)?;
    // Some network file systems have no locks.
    if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        return Err(io::Error::other("another census is writing it"));
    }
    file.set_len(length)?;
    if file.seek(io::SeekFrom::End(0))? == 0 {
        file.write_all(format.header().as_bytes())?;
    }
    Ok(BufWriter::with_capacity(1 << 16, file))
}
