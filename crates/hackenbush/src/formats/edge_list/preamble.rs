//! Decides what the doubtful rows at the top of a file without a header are: titles, a contest's counts,
//! or edges. That depends on the rows below them, so it is settled after those have been read.

use rustc_hash::FxHashSet;

use super::fields::{Field, line_span};
use crate::InputError;
use crate::error::clipped;
use crate::formats::builder::{Builder, numeral};

/// A row above the first certain edge.
pub(super) struct Row<'a> {
    pub start: usize,
    pub fields: Vec<Field<'a>>,
}

impl Row<'_> {
    fn shown(&self, text: &str) -> String {
        clipped(text[line_span(text, self.start)].trim_end_matches([',', ';', '\t', ' ']))
    }

    /// The warning for skipping this row as a title. Excel's note of the separator needs none.
    pub(super) fn title_warning(&self, text: &str) -> Option<String> {
        let shown = self.shown(text);
        (!shown.starts_with("sep=")).then(|| format!("skipped the title `{shown}`"))
    }
}

/// What the rest of the file holds.
pub(super) struct Body<'a> {
    pub text: &'a str,
    pub builder: &'a Builder,
    pub coloured: bool,
    pub ground: &'a [String],
}

pub(super) enum Meaning {
    /// No edge; with a warning, unless nothing can have been lost.
    Skipped(Option<String>),
    /// An edge, or an attempt at one.
    Edge,
}

impl Body<'_> {
    pub(super) fn meaning(&self, row: &Row<'_>) -> Result<Meaning, InputError> {
        let span = line_span(self.text, row.start);
        let shown = row.shown(self.text);
        let fail =
            |message: String, hint: &str| Err(InputError::new(message).with_hint(hint).at(self.text, span));
        let counts: Option<Vec<u32>> = row.fields.iter().map(|field| numeral(&field.text)).collect();
        let edges = self.builder.len() as u32;
        match counts.as_deref() {
            Some(&[count]) if count == 1 || count == edges || self.has_vertex_count(count) => {
                return Ok(Meaning::Skipped(None));
            }
            Some(&[count]) => {
                let message = format!(
                    "the count {count} is neither that of the vertices nor that of the {edges} edges"
                );
                return fail(
                    message,
                    "check that the file is complete and holds one position, or remove this line",
                );
            }
            Some(&[vertices, count]) if count == edges && edges > 0 && self.has_vertex_count(vertices) => {
                // Contests number from 1, so such a file has no vertex 0.
                return if self.coloured {
                    Ok(Meaning::Skipped(None))
                } else if self.builder.ends().all(|end| (1..=vertices).contains(&end)) {
                    Ok(Meaning::Skipped(Some(format!("read `{shown}` as the counts of vertices and edges"))))
                } else {
                    fail(
                        format!(
                            "`{shown}` is ambiguous: it could be an edge, or count the vertices and edges"
                        ),
                        DECIDE,
                    )
                };
            }
            Some(_) => return Ok(Meaning::Edge),
            None => {}
        }
        let is_vertex = |field: &Field<'_>| {
            self.ground.iter().any(|name| *name == field.text)
                || field.text.eq_ignore_ascii_case("ground")
                || self.builder.find(&field.text).is_some()
        };
        let ends = &row.fields[..row.fields.len().min(2)];
        // In `Homework 3`, above numbered vertices, the 3 is no sign of an edge.
        let odd_one =
            self.builder.words().next().is_none() && numeral(&ends[0].text).is_none() && !is_vertex(&ends[0]);
        let title = Meaning::Skipped(row.title_warning(self.text));
        if edges == 0 || ends.iter().any(is_vertex) && !odd_one {
            Ok(Meaning::Edge)
        } else if self.coloured || row.fields.len() != 2 || !ends.iter().any(is_vertex) {
            Ok(title)
        } else if ends[1].text == "0" {
            Ok(Meaning::Edge)
        } else {
            fail(format!("`{shown}` is ambiguous: it could be an edge or a title"), DECIDE)
        }
    }

    /// Whether `count` is the number of vertices, with or without the ground, or the highest of them.
    fn has_vertex_count(&self, count: u32) -> bool {
        let highest = self.builder.ends().max().unwrap_or(0);
        (highest..=highest.saturating_add(1)).contains(&count)
            || count as usize <= 2 * self.builder.len()
                && count > 0
                && self.builder.words().next().is_some()
                && {
                    let vertices = self.builder.ends().collect::<FxHashSet<_>>().len();
                    (vertices - 1..=vertices).contains(&(count as usize))
                }
    }
}

const DECIDE: &str =
    "if it is no edge, start it with `#`; if it is one, move it down a line or give the edges colours";
