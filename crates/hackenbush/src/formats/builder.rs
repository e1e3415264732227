//! Collects edges from a reader, and checks that they make a position.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::names::{Names, Words};
use crate::error::clipped;
use crate::graph::Link;
use crate::position::Drawing;
use crate::{Colour, InputError, Position, ReadOptions, Reading};

/// While reading, a vertex is a numeral's value, or this flag plus a word's index.
const WORD: u32 = 1 << 31;

#[derive(Default)]
pub(crate) struct Builder {
    /// Until `finish`, a link's id is its offset in the text.
    links: Vec<Link>,
    words: Words,
    pub warnings: Vec<String>,
    /// Until `finish`, bends go by their links' offsets.
    pub drawing: Drawing,
}

/// The text that was read, and the bytes of the edge that starts at an offset.
pub(crate) type Source<'a> = (&'a str, fn(&str, usize) -> Range<usize>);

/// The value of a name that is a numeral without leading zeros.
#[inline]
pub(super) fn numeral(name: &str) -> Option<u32> {
    let digits = name.as_bytes();
    if !(1..=9).contains(&digits.len()) || digits[0] == b'0' && digits.len() > 1 {
        return None;
    }
    digits
        .iter()
        .try_fold(0, |value, &byte| byte.is_ascii_digit().then(|| value * 10 + u32::from(byte - b'0')))
}

pub(super) fn unknown_ground(name: &str) -> InputError {
    InputError::new(format!("the ground vertex `{}` is on no edge", clipped(name)))
        .with_hint("names are case-sensitive; check the spelling")
}

/// A coordinate or a bend.
pub(super) fn measure(text: &str) -> Result<f64, InputError> {
    let mistake = || {
        InputError::new(format!("`{}` is not a coordinate or a bend", clipped(text)))
            .with_hint("write a number such as -1.5, of at most 1e12")
    };
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= 1e12).ok_or_else(mistake)
}

pub(super) fn normalised(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect::<String>().into() }
}

impl Builder {
    #[inline]
    pub(crate) fn vertex(&mut self, name: &str) -> u32 {
        numeral(name).unwrap_or_else(|| WORD + self.words.intern(&normalised(name)))
    }

    #[inline]
    pub(crate) fn edge(&mut self, ends: [u32; 2], colour: Colour, offset: usize) -> Result<(), InputError> {
        if self.links.len() == Position::MAX_EDGES {
            return Err(InputError::new(format!(
                "the position is past the limit of {} edges",
                Position::MAX_EDGES
            )));
        }
        self.links.push(Link { ends, colour, id: offset as u32 });
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    /// Puts the edges from index `first` on before all the others.
    pub(super) fn move_to_front(&mut self, first: usize) {
        self.links.rotate_left(first);
    }

    pub(super) fn ends(&self) -> impl Iterator<Item = u32> {
        self.links.iter().flat_map(|link| link.ends)
    }

    /// The vertex of this name, if an edge touches it.
    pub(super) fn find(&self, name: &str) -> Option<u32> {
        match numeral(name) {
            Some(vertex) => self.ends().find(|&end| end == vertex),
            None => self.words.find(&normalised(name)).map(|index| WORD + index),
        }
    }

    /// The vertices of these names, or the index of the first name that no edge touches.
    pub(super) fn find_all(&self, names: &[impl AsRef<str>]) -> Result<Vec<u32>, usize> {
        let mut numerals: Vec<(u32, bool)> =
            names.iter().filter_map(|name| Some((numeral(name.as_ref())?, false))).collect();
        numerals.sort_unstable();
        numerals.dedup();
        let mut missing = numerals.len();
        let mut ends = self.ends();
        while missing > 0
            && let Some(end) = ends.next()
        {
            if let Ok(index) = numerals.binary_search_by_key(&end, |&(vertex, _)| vertex) {
                missing -= usize::from(!std::mem::replace(&mut numerals[index].1, true));
            }
        }
        let vertex = |name: &str| match numeral(name) {
            Some(vertex) => numerals.binary_search(&(vertex, true)).is_ok().then_some(vertex),
            None => self.find(name),
        };
        names.iter().enumerate().map(|(index, name)| vertex(name.as_ref()).ok_or(index)).collect()
    }

    /// The vertices that are named by words, with their names.
    pub(super) fn words(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..self.words.names.len() as u32).map(|index| (WORD + index, self.words.names.word(index)))
    }

    /// The ground is what the options name, else `own`, else the vertex `ground`, else `0`. `hint` says how the
    /// format names a ground.
    pub(super) fn finish_on(
        mut self,
        own: Vec<u32>,
        options: &ReadOptions,
        source: Option<Source<'_>>,
        hint: &str,
    ) -> Result<Reading, InputError> {
        let ground = if self.links.is_empty() {
            self.warnings.push("the file has no edges".into());
            Vec::new()
        } else if !options.ground.is_empty() {
            self.find_all(&options.ground).map_err(|index| unknown_ground(&options.ground[index]))?
        } else if !own.is_empty() {
            own
        } else {
            let named: Vec<u32> = self
                .words()
                .filter(|(_, name)| name.eq_ignore_ascii_case("ground"))
                .map(|(vertex, _)| vertex)
                .collect();
            let missing = || {
                InputError::new("no vertex is the ground")
                    .with_hint(format!("call it `0` or `ground`, {hint}, or pass --ground 1"))
            };
            if named.is_empty() { vec![self.find("0").ok_or_else(missing)?] } else { named }
        };
        self.finish(ground, options.drop_floating, source)
    }

    pub(super) fn place(&mut self, name: &str, point: [f64; 2]) {
        self.drawing.points.insert(normalised(name).into(), point);
    }

    pub(crate) fn finish(
        mut self,
        mut ground: Vec<u32>,
        drop_floating: bool,
        source: Option<Source<'_>>,
    ) -> Result<Reading, InputError> {
        self.number_vertices(&mut ground);
        ground.sort_unstable();
        ground.dedup();
        let mut position = Position {
            links: self.links,
            ground,
            names: self.words.names.into(),
            drawing: Default::default(),
        };
        let standing = position.standing();
        let floats = |link: &Link| !standing[link.ends[0] as usize];
        let floating = position.links.iter().filter(|link| floats(link)).count();
        if floating > 0 && !drop_floating {
            let (index, link) =
                position.links.iter().enumerate().find(|(_, link)| floats(link)).expect("one floats");
            let [from, to] = link.ends.map(|vertex| clipped(&position.names.get(vertex)));
            let others =
                if floating > 1 { format!(", and neither do {} more", floating - 1) } else { String::new() };
            let message = format!(
                "edge {} (`{from}` to `{to}`) floats: it does not reach the ground{others}",
                index + 1
            );
            let error = InputError::new(message).with_hint(
                "check the spelling of the names, or leave floating edges out with --drop-floating",
            );
            return Err(source
                .into_iter()
                .fold(error, |error, (text, span)| error.at(text, span(text, link.id as usize))));
        }
        let bends = position.links.iter().zip(1..).take_while(|_| !self.drawing.bends.is_empty());
        let bends =
            bends.filter_map(|(link, number)| Some((number, *self.drawing.bends.get(&link.id)?))).collect();
        position.drawing = Drawing { bends, ..self.drawing }.into();
        position.links.iter_mut().zip(1..).for_each(|(link, number)| link.id = number);
        if floating > 0 {
            position.links.retain(|link| !floats(link));
            self.warnings
                .push(format!("left out {floating} floating edge{}", if floating > 1 { "s" } else { "" }));
        }
        Ok(Reading { position, warnings: self.warnings })
    }

    /// The edges, whose ids are their offsets in the text, and the names that their ends and `start` now index.
    pub(super) fn into_moves(mut self, start: &mut u32) -> (Vec<Link>, Names) {
        self.number_vertices(std::slice::from_mut(start));
        (self.links, self.words.names)
    }

    /// Turns vertices into indices of the names. Numerals far above the edge count are stored as words.
    fn number_vertices(&mut self, ground: &mut [u32]) {
        let dense = 2 * self.links.len() as u32 + 1024;
        let above = |vertex: u32| if vertex < dense { vertex + 1 } else { 0 };
        let numerals = self.ends().chain(ground.iter().copied()).map(above).max().unwrap_or(0);
        for vertex in self.links.iter_mut().flat_map(|link| &mut link.ends).chain(ground) {
            if *vertex >= WORD {
                *vertex = numerals + (*vertex - WORD);
            } else if *vertex >= dense {
                *vertex = numerals + self.words.intern(&vertex.to_string());
            }
        }
        self.words.names.numerals = numerals;
    }
}
