//! Edge lists: one `FROM TO COLOUR` a line, typed by hand or saved from a spreadsheet.

mod fields;
mod header;
mod preamble;

use std::ops::Range;

use super::Builder;
use super::builder::{measure, unknown_ground};
use crate::error::clipped;
use crate::{Colour, InputError, ReadOptions, Reading};
pub(super) use fields::line_span;
use fields::{COLUMN_SEPARATORS, Field, Separator, plain_row, split};
use header::Header;
use preamble::{Body, Meaning, Row};

/// The most rows that may stand above a header or the first coloured edge.
const MAX_PREAMBLE: usize = 20;
const SHAPE: &str = "an edge is `FROM TO COLOUR`, as in `0 1 blue`; put quotes around a name with spaces";

#[inline]
fn colour(word: &[u8]) -> Option<Colour> {
    let (colour, name): (_, &[u8]) = match word.first()?.to_ascii_lowercase() {
        b'b' => (Colour::Blue, b"blue"),
        b'r' => (Colour::Red, b"red"),
        b'g' => (Colour::Green, b"green"),
        b'l' => (Colour::Blue, b"l"),
        b'e' => (Colour::Green, b"e"),
        _ => return None,
    };
    (word.len() == 1 || word.eq_ignore_ascii_case(name)).then_some(colour)
}

/// What the rows are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// The edges of a picture.
    Edges,
    /// The moves of a game. Any may go without a colour, no row counts the others, and `start:` names the start.
    Moves,
}

impl Dialect {
    fn keyword(self) -> &'static str {
        if self == Dialect::Edges { "ground" } else { "start" }
    }
}

pub(super) struct Reader<'a> {
    text: &'a str,
    dialect: Dialect,
    pub builder: Builder,
    /// The header, if the columns are anything but from, to and colour in that order.
    header: Option<Header>,
    /// The names after the keyword.
    ground: Vec<Field<'a>>,
    /// Whether the first edge had a colour, and where it starts.
    first: Option<(bool, usize)>,
    fields: Vec<Field<'a>>,
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Reading, InputError> {
    read_rows(text, Dialect::Edges, options)?.finish(options)
}

pub(super) fn read_rows<'a>(
    text: &'a str,
    dialect: Dialect,
    options: &ReadOptions,
) -> Result<Reader<'a>, InputError> {
    let mut reader = Reader::new(text, dialect);
    let (above, header) = reader.survey(true)?;
    if let Some((header, row, next)) = header {
        let might_be_edge = header.titles.len() == 2;
        let promises_colours = header.colour.is_some();
        reader.header = Some(header).filter(|header| !header.is_plain());
        reader.rows(next..text.len())?;
        if promises_colours && dialect == Dialect::Edges && matches!(reader.first, Some((false, _))) {
            reader.builder.warnings.push("the colour column is empty, so every edge is green".into());
        }
        // Two titles that come again as vertices, such as `start end`, were an edge.
        if !might_be_edge || row.fields.iter().all(|field| reader.builder.find(&field.text).is_none()) {
            reader.builder.warnings.extend(above.rows.iter().filter_map(|row| row.title_warning(text)));
            return Ok(reader);
        }
        reader = Reader::new(text, dialect);
        let above = reader.survey(false)?.0;
        return reader.headerless(above, options);
    }
    reader.headerless(above, options)
}

/// The doubtful rows at the top, and where the rows below them start.
struct Preamble<'a> {
    rows: Vec<Row<'a>>,
    end: usize,
}

type FoundHeader<'a> = (Header, Row<'a>, usize);

impl<'a> Reader<'a> {
    fn new(text: &'a str, dialect: Dialect) -> Reader<'a> {
        Reader {
            text,
            dialect,
            builder: Builder::default(),
            header: None,
            ground: Vec::new(),
            first: None,
            fields: Vec::new(),
        }
    }

    /// Looks at the top of the file, as far as a header or a coloured edge.
    fn survey(&mut self, headers: bool) -> Result<(Preamble<'a>, Option<FoundHeader<'a>>), InputError> {
        let (mut rows, mut start) = (Vec::new(), 0);
        while start < self.text.len() && rows.len() < MAX_PREAMBLE {
            let next = self.split_freely(start)?;
            if !self.fields.is_empty() && !self.keyword_line()? {
                if self.fields.len() == 3 && colour(self.fields[2].text.as_bytes()).is_some() {
                    return Ok((Preamble { rows, end: start }, None));
                }
                let row = Row { start, fields: self.fields.clone() };
                if let Some((header, next)) = Header::at(self.text, start).filter(|_| headers) {
                    return Ok((Preamble { rows, end: start }, Some((header, row, next))));
                }
                rows.push(row);
            }
            start = next;
        }
        // Without colours, doubt ends with the first pair of fields below the last row of another shape.
        let doubtful = rows.iter().rposition(|row| row.fields.len() != 2).map_or(1, |last| last + 2);
        let end = rows.get(doubtful).map_or(start, |row| row.start);
        rows.truncate(doubtful);
        Ok((Preamble { rows, end }, None))
    }

    /// Reads the body, and then settles the doubtful rows from the lowest up.
    fn headerless(mut self, above: Preamble<'a>, options: &ReadOptions) -> Result<Reader<'a>, InputError> {
        let mut top = above.end;
        self.rows(top..self.text.len())?;
        let named = self.ground.iter().map(|field| field.text.to_string());
        let ground: Vec<String> = named.chain(options.ground.iter().cloned()).collect();
        for row in above.rows.iter().rev() {
            let coloured = self.first.is_some_and(|(coloured, _)| coloured);
            let body = Body { text: self.text, builder: &self.builder, coloured, ground: &ground };
            let is_move = self.dialect == Dialect::Moves && row.fields.len() == 2;
            match if is_move { Meaning::Edge } else { body.meaning(row)? } {
                Meaning::Skipped(warning) => drop(self.builder.warnings.splice(..0, warning)),
                Meaning::Edge => {
                    let before = self.builder.len();
                    self.rows(row.start..top)?;
                    self.builder.move_to_front(before);
                    self.builder.warnings.clear();
                    top = row.start;
                }
            }
        }
        Ok(self)
    }

    fn rows(&mut self, Range { mut start, end }: Range<usize>) -> Result<(), InputError> {
        while start < end {
            let plain = plain_row(self.text.as_bytes(), start).filter(|_| self.header.is_none());
            start = match plain.map(|(ends, word, next)| (ends, word.is_empty(), colour(word), next)) {
                Some((ends, bare, colour, next)) if bare || colour.is_some() => {
                    self.edge(ends, colour, start)?;
                    next
                }
                _ => self.row(start)?,
            };
        }
        Ok(())
    }

    fn row(&mut self, start: usize) -> Result<usize, InputError> {
        let next = match &self.header {
            Some(header) => self.split_row(start, header.separator)?,
            None => self.split_freely(start)?,
        };
        if self.fields.iter().all(|field| field.text.is_empty()) || self.keyword_line()? {
            return Ok(next);
        }
        let fail = |span, message: String, hint: &str| {
            Err(InputError::new(message).with_hint(hint).at(self.text, span))
        };
        let (ends, column, width) = match &mut self.header {
            Some(header) => {
                header.adopt_colour_column(&self.fields);
                (
                    header.ends,
                    header.colour,
                    header.titles.len().max(header.colour.map_or(0, |column| column + 1)),
                )
            }
            None => ([0, 1], Some(2), 3),
        };
        let filled = |column: usize| self.fields.get(column).filter(|field| !field.text.is_empty());
        let [Some(from), Some(to)] = ends.map(filled) else {
            return fail(line_span(self.text, start), "this edge needs two vertices".into(), SHAPE);
        };
        let word = column.and_then(filled);
        let colour = word.and_then(|word| colour(word.text.as_bytes()));
        if let Some(word) = word.filter(|_| colour.is_none()) {
            if Header::at(self.text, start)
                .is_some_and(|(header, _)| header.agrees_with(self.header.as_ref()))
            {
                return Ok(next);
            }
            let hint =
                if self.fields.len() > width { SHAPE } else { "write blue, red or green, or b, r or g" };
            return fail(word.span.clone(), format!("`{}` is not a colour", clipped(&word.text)), hint);
        }
        if let Some(extra) = (width..self.fields.len()).find_map(filled) {
            let hint = "start a comment with `#`, or name every column in a header row";
            return fail(
                extra.span.clone(),
                format!("`{}` is one field too many", clipped(&extra.text)),
                hint,
            );
        }
        if word.is_none() {
            self.check_uncoloured(to, start)?;
        }
        let ends = [self.builder.vertex(&from.text), self.builder.vertex(&to.text)];
        self.edge(ends, colour, start).map(|()| next)
    }

    /// Refuses the rows that only look uncoloured: `0 blue`, and `0 1 #0000ff`.
    fn check_uncoloured(&self, to: &Field<'_>, start: usize) -> Result<(), InputError> {
        let line = line_span(self.text, start);
        let rest =
            self.text.get(to.span.end..line.end).unwrap_or_default().trim_matches([' ', '\t', ',', ';']);
        let error = if self.header.is_none() && to.text.len() > 1 && colour(to.text.as_bytes()).is_some() {
            InputError::new(format!("this edge needs two vertices before `{}`", to.text)).with_hint(SHAPE)
        } else if rest.len() == 7
            && rest.starts_with('#')
            && rest.bytes().skip(1).all(|b| b.is_ascii_hexdigit())
        {
            InputError::new(format!("`{rest}` is not a colour")).with_hint("write blue, red or green")
        } else {
            return Ok(());
        };
        Err(error.at(self.text, line))
    }

    #[inline]
    fn edge(&mut self, ends: [u32; 2], colour: Option<Colour>, start: usize) -> Result<(), InputError> {
        let (coloured, first) = *self.first.get_or_insert((colour.is_some(), start));
        if coloured != colour.is_some() && self.dialect == Dialect::Edges {
            return Err(InputError::new("this edge has no colour, though others have one")
                .with_hint("give every edge a colour, or none to make them all green")
                .at(self.text, line_span(self.text, if coloured { start } else { first })));
        }
        self.builder.edge(ends, colour.unwrap_or(Colour::Green), start)
    }

    /// Splits a row at every separator, or else at its column separator alone, so that names keep spaces.
    fn split_freely(&mut self, start: usize) -> Result<usize, InputError> {
        let next = self.split_row(start, Separator::Any)?;
        let fields = &self.fields;
        if fields.is_empty()
            || fields.len() == 3 && colour(fields[2].text.as_bytes()).is_some()
            || self.is_keyword_line()
        {
            return Ok(next);
        }
        let between = |pair: &[Field<'_>], separator| {
            self.text[pair[0].span.end..pair[1].span.start].contains(separator)
        };
        let used = |&separator: &char| fields.windows(2).any(|pair| between(pair, separator));
        let Some(separator) = COLUMN_SEPARATORS.into_iter().find(used) else { return Ok(next) };
        let next = self.split_row(start, Separator::Only(separator))?;
        let first = self.fields.iter().position(|field| !field.text.is_empty()).unwrap_or(0);
        let last = self.fields.iter().rposition(|field| !field.text.is_empty()).unwrap_or(0);
        self.fields.truncate(last + 1);
        self.fields.drain(..first);
        self.fields.retain(|field| separator != '\t' || !field.text.is_empty());
        Ok(next)
    }

    fn starts_with(&self, keyword: &str) -> bool {
        let word = self.fields[0]
            .text
            .split_at_checked(keyword.len())
            .filter(|_| !self.text[self.fields[0].span.start..].starts_with('"') || self.fields.len() != 3);
        word.filter(|(word, _)| word.eq_ignore_ascii_case(keyword)).is_some_and(|(_, rest)| {
            let next = self
                .fields
                .get(1)
                .filter(|next| !self.text[next.span.start..].starts_with('"'))
                .map_or("", |field| &field.text);
            (if rest.is_empty() { next } else { rest }).trim_start().starts_with(':')
        })
    }

    fn is_keyword_line(&self) -> bool {
        self.starts_with(self.dialect.keyword()) || self.starts_with("at")
    }

    /// Takes in a `ground:` or an `at:` line, if the current row is one.
    fn keyword_line(&mut self) -> Result<bool, InputError> {
        if !self.is_keyword_line() {
            return Ok(false);
        }
        let colon = usize::from(!self.fields[0].text.contains(':'));
        let Field { text, span } = &self.fields[colon];
        let attached = text.split_once(':').map_or("", |(_, names)| names).split([' ', '\t', ',', ';']);
        let attached = attached.map(|name| Field { text: name.to_string().into(), span: span.clone() });
        let words: Vec<Field<'a>> = attached
            .chain(self.fields[colon + 1..].iter().cloned())
            .filter(|word| !word.text.is_empty())
            .collect();
        let fail = |message: String, example: &str| {
            Err(InputError::new(message)
                .with_hint(format!("write it as `{example}`"))
                .at(self.text, span.clone()))
        };
        match (self.starts_with("at"), &words[..], self.dialect.keyword()) {
            (true, [name, x, y], _) => {
                let [x, y] = [x, y].map(|field| {
                    measure(&field.text).map_err(|error| error.at(self.text, field.span.clone()))
                });
                self.builder.place(&name.text, [x?, y?]);
            }
            (true, ..) => {
                return fail("this line needs a vertex and two coordinates".into(), "at: top 1.5 2");
            }
            (_, [], keyword) => {
                return fail(format!("this line names no {keyword} vertex"), &format!("{keyword}: a"));
            }
            _ => self.ground.extend(words),
        }
        Ok(true)
    }

    /// Splits a row, and takes a last field such as `bend=0.3` off it.
    fn split_row(&mut self, start: usize, separator: Separator) -> Result<usize, InputError> {
        let next = split(self.text, start, separator, &mut self.fields)?;
        let is_late = self.fields.len() > 2;
        if let Some(field) = self.fields.pop_if(|field| is_late && field.text.starts_with("bend=")) {
            let bend =
                measure(&field.text["bend=".len()..]).map_err(|error| error.at(self.text, field.span))?;
            self.builder.drawing.bends.insert(start as u32, bend);
        }
        Ok(next)
    }

    /// The names on `ground:` or `start:` lines, each with its place.
    pub(super) fn named(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.ground.iter().map(|field| (&*field.text, field.span.clone()))
    }

    fn finish(self, options: &ReadOptions) -> Result<Reading, InputError> {
        let names: Vec<&str> = self
            .ground
            .iter()
            .map(|field| &*field.text)
            .filter(|_| options.ground.is_empty() && self.first.is_some())
            .collect();
        let own = self
            .builder
            .find_all(&names)
            .map_err(|index| unknown_ground(names[index]).at(self.text, self.ground[index].span.clone()))?;
        self.builder.finish_on(own, options, Some((self.text, line_span)), "add a line such as `ground: a b`")
    }
}
