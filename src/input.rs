//! Finds the text that an argument stands for: a file, standard input, or the argument itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use hackenbush::{Position, ReadOptions, decode};

use crate::failure::Failure;
use crate::output;

pub(crate) const POSITION_HELP: &str =
    "A file, - for standard input, a name from the gallery, or inline notation such as \"BRRB + g(g;gg)\"";

/// The longest line of a stream of positions or expressions.
const MAX_LINE: u64 = 200_000_000;

/// How a position is read.
#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Input")]
pub(crate) struct Reader {
    /// The vertices on the ground, in place of the position's own
    #[arg(long, value_name = "V,...", value_delimiter = ',', allow_hyphen_values = true)]
    ground: Vec<String>,
    /// Leave out edges that do not reach the ground
    #[arg(long)]
    drop_floating: bool,
}

impl Reader {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.ground = self.ground.iter().map(|name| name.trim().into()).collect();
        options.drop_floating = self.drop_floating;
        options
    }

    /// Reads a POSITION argument, and prints any warnings.
    pub(crate) fn position(&self, argument: &OsStr) -> Result<Position, Failure> {
        let path = Path::new(argument);
        let mut options = self.options();
        let built_in =
            |text| hackenbush_figures::gallery(text).map(|file| Position::read(file.as_bytes(), &options));
        let direct = argument
            .to_str()
            .map(|text| built_in(text).unwrap_or_else(|| Position::read_inline(text, &options)));
        let is_file = argument == "-" || path.exists() && !(path.is_dir() && matches!(direct, Some(Ok(_))));
        let reading = match direct {
            Some(Ok(reading)) if !is_file => reading,
            Some(Err(error)) if !is_file && !looks_like_path(path) => {
                return Err(Failure::in_input(None, error));
            }
            _ => {
                options.extension = path.extension().unwrap_or_default().to_string_lossy().into();
                Position::read(&read_all(path)?, &options)
                    .map_err(|error| Failure::in_input(Some(&name(path)), error))?
            }
        };
        reading.warnings.iter().for_each(|warning| output::warn(warning));
        Ok(reading.position)
    }
}

/// Refuses `-` among these arguments, for a command that reads moves from standard input.
pub(crate) fn keep_standard_input(
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Result<(), Failure> {
    match arguments.into_iter().any(|argument| argument.as_ref() == "-") {
        true => Err(Failure::new(
            "the game cannot come from standard input, since the moves do",
            Some("save it in a file"),
        )),
        false => Ok(()),
    }
}

fn looks_like_path(path: &Path) -> bool {
    let is_word = |extension: &str| {
        !extension.is_empty() && extension.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    path.components().count() > 1 || path.extension().and_then(OsStr::to_str).is_some_and(is_word)
}

/// How messages refer to the file.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => Failure::new(format!("there is no file `{}`", name(path)), None),
        _ => Failure::new(format!("cannot read {}: {error}", name(path)), None),
    }
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?))
}

pub(crate) fn read_all(path: &Path) -> Result<Vec<u8>, Failure> {
    let too_long =
        || Failure::new(format!("{} is past the limit of {} bytes", name(path), Position::MAX_BYTES), None);
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    if size > Position::MAX_BYTES as u64 {
        return Err(too_long());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    open(path)?
        .take(Position::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(path, &error))?;
    if bytes.len() > Position::MAX_BYTES { Err(too_long()) } else { Ok(bytes) }
}

/// The lines of a file as they arrive, without the blank ones and the comments.
pub(crate) struct Lines {
    path: PathBuf,
    source: BufReader<Box<dyn Read + Send>>,
    number: usize,
    /// What is left of the text up to the last line feed, which may hold lines that end in carriage returns.
    waiting: std::vec::IntoIter<String>,
}

impl Lines {
    pub(crate) fn new(path: &Path) -> Result<Lines, Failure> {
        let mut source = BufReader::with_capacity(1 << 16, open(path)?);
        if source.fill_buf().map_err(|error| unreadable(path, &error))?.iter().take(4).any(|&byte| byte == 0)
        {
            // In UTF-16 and UTF-32, a line feed is more than one byte.
            let mut bytes = Vec::new();
            source
                .take(Position::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
                .map_err(|error| unreadable(path, &error))?;
            let text = decode(&bytes).map_err(|error| Failure::in_input(Some(&name(path)), error))?;
            source = BufReader::new(Box::new(Cursor::new(text.into_owned())));
        }
        Ok(Lines { path: path.into(), source, number: 0, waiting: Vec::new().into_iter() })
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn may_wait(&self) -> bool {
        !self.source.buffer().contains(&b'\n')
    }

    /// The next line, with its number.
    pub(crate) fn next(&mut self) -> Result<Option<(usize, String)>, Failure> {
        loop {
            for line in self.waiting.by_ref() {
                self.number += 1;
                if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
                    return Ok(Some((self.number, line)));
                }
            }
            let mut bytes = Vec::new();
            let length = (&mut self.source)
                .take(MAX_LINE)
                .read_until(b'\n', &mut bytes)
                .map_err(|error| unreadable(&self.path, &error))?;
            if length == 0 {
                return Ok(None);
            } else if length as u64 == MAX_LINE {
                let message = format!(
                    "{}, line {}: a line is past the limit of {MAX_LINE} bytes",
                    name(&self.path),
                    self.number + 1
                );
                return Err(Failure::new(message, None));
            }
            let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes));
            let text = text.strip_suffix('\n').unwrap_or(&text);
            self.waiting = text
                .strip_suffix('\r')
                .unwrap_or(text)
                .split('\r')
                .map(String::from)
                .collect::<Vec<_>>()
                .into_iter();
        }
    }
}
