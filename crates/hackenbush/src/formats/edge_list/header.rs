//! Finds the header row of a table, and which columns it gives to the ends and the colour.

use super::colour;
use super::fields::{COLUMN_SEPARATORS, Field, Separator, split};

const FROM: [&str; 12] = [
    "from", "source", "src", "start", "parent", "tail", "origin", "node1", "vertex1", "end1", "nodea",
    "vertexa",
];
const TO: [&str; 14] = [
    "to",
    "target",
    "dst",
    "end",
    "child",
    "head",
    "destination",
    "node2",
    "vertex2",
    "end2",
    "nodeb",
    "vertexb",
    "dest",
    "tgt",
];
const COLOUR: [&str; 6] = ["colour", "color", "edgecolour", "edgecolor", "colours", "colors"];

pub(super) struct Header {
    pub separator: Separator,
    pub titles: Vec<String>,
    pub ends: [usize; 2],
    pub colour: Option<usize>,
}

/// A title in lower case, without spaces and punctuation.
fn plain(field: &Field<'_>) -> String {
    field.text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Header {
    /// The header that the row at `start` is, if it is one, and the start of the next row.
    pub(super) fn at(text: &str, start: usize) -> Option<(Header, usize)> {
        let mut fields = Vec::new();
        COLUMN_SEPARATORS.map(Separator::Only).into_iter().chain([Separator::Any]).find_map(|separator| {
            let next = split(text, start, separator, &mut fields).ok()?;
            Some((Header::of(&fields, separator)?, next))
        })
    }

    fn of(fields: &[Field<'_>], separator: Separator) -> Option<Header> {
        if fields.iter().any(|field| field.text.len() > 1 && colour(field.text.as_bytes()).is_some()) {
            return None;
        }
        let titles: Vec<String> = fields.iter().map(plain).collect();
        let column = |known: &[&str]| {
            let bare =
                |title: &str| known.contains(&title.trim_end_matches("node").trim_end_matches("vertex"));
            titles.iter().position(|title| bare(title) || known.contains(&title.trim_end_matches("id")))
        };
        let colour = column(&COLOUR);
        let others: Vec<usize> =
            (0..titles.len()).filter(|&i| Some(i) != colour && !titles[i].is_empty()).collect();
        let ends = match (column(&FROM), column(&TO), &others[..]) {
            // Free text such as "from here to there" is a title, not a header.
            (Some(from), Some(to), _)
                if separator != Separator::Any || colour.is_some() || to == from + 1 =>
            {
                [from, to]
            }
            (.., &[from, to]) if colour.is_some() => [from, to],
            _ => return None,
        };
        Some(Header { separator, titles, ends, colour })
    }

    /// Whether the titles are from, to and perhaps colour, in that order from the first column.
    pub(super) fn is_plain(&self) -> bool {
        let titled = (0..self.titles.len()).filter(|&column| !self.titles[column].is_empty());
        self.ends[0] == 0 && titled.eq(self.ends.into_iter().chain(self.colour))
    }

    /// Whether this header may be skipped further down, as where two files were joined.
    pub(super) fn agrees_with(&self, first: Option<&Header>) -> bool {
        first.map_or_else(|| self.is_plain(), |first| first.titles == self.titles)
    }

    /// Gives the colour to an untitled or oddly titled column whose first entry is a colour.
    pub(super) fn adopt_colour_column(&mut self, fields: &[Field<'_>]) {
        let holds_colour = |i: &usize| !self.ends.contains(i) && colour(fields[*i].text.as_bytes()).is_some();
        self.colour = self.colour.or_else(|| (0..fields.len()).find(holds_colour));
    }
}
