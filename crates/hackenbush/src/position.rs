//! Positions: named pictures in which every edge reaches the ground.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

use crate::formats::{self, Builder, Names};
use crate::graph::{Graph, Link};
use crate::{Colour, InputError, ReadOptions, Reading};

/// A multigraph of coloured edges, all of which reach the ground.
///
/// Edges are numbered from 1 in input order, and keep their numbers when others are cut or dropped.
///
/// ```
/// use hackenbush::{Colour, Position};
///
/// let edges = [("ground", "a", Colour::Blue), ("a", "b", Colour::Red), ("ground", "c", Colour::Green)];
/// let position = Position::from_edges(edges, ["ground"])?;
/// let after = position.cut(1).unwrap();
/// assert_eq!(after.edges().map(|edge| edge.number).collect::<Vec<_>>(), [3]);
/// # Ok::<(), hackenbush::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    /// In order of their ids, which are the edge numbers. Their ends index `names`.
    pub(crate) links: Vec<Link>,
    /// Ascending.
    pub(crate) ground: Vec<u32>,
    pub(crate) names: Arc<Names>,
}

/// One edge of a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge<'a> {
    /// Its number, counted from 1 in input order.
    pub number: usize,
    /// The name of one end.
    pub from: Cow<'a, str>,
    /// The name of the other end.
    pub to: Cow<'a, str>,
    /// Who may cut it.
    pub colour: Colour,
}

impl Position {
    /// The most edges that a position may have.
    pub const MAX_EDGES: usize = 100_000_000;

    /// The most bytes that [`Position::read`] accepts.
    pub const MAX_BYTES: usize = 2_000_000_000;

    /// Reads a file's content: an edge list as people and spreadsheets save it, or inline notation.
    ///
    /// ```
    /// use hackenbush::{Position, ReadOptions};
    ///
    /// let reading = Position::read(b"From;To;Colour\r\n0;1;Blue\r\n1;1;Red\r\n", &ReadOptions::default())?;
    /// assert_eq!(reading.position.edges().len(), 2);
    /// # Ok::<(), hackenbush::InputError>(())
    /// ```
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, InputError> {
        formats::read(bytes, options)
    }

    /// Reads inline notation, such as `BRRB + g(g;gg)`. [`str::parse`] does this with the default options.
    pub fn read_inline(text: &str, options: &ReadOptions) -> Result<Reading, InputError> {
        formats::read_inline(text, options)
    }

    /// A position from `(from, to, colour)` triples and the names of the ground's vertices.
    pub fn from_edges<Name: AsRef<str>>(
        edges: impl IntoIterator<Item = (Name, Name, Colour)>,
        ground: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Position, InputError> {
        let mut builder = Builder::default();
        for (from, to, colour) in edges {
            let ends = [builder.vertex(from.as_ref()), builder.vertex(to.as_ref())];
            builder.edge(ends, colour, 0)?;
        }
        let ground: Vec<u32> = ground.into_iter().map(|name| builder.vertex(name.as_ref())).collect();
        builder.finish(ground, false, None).map(|reading| reading.position)
    }

    /// The edges, in order of their numbers.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge<'_>> {
        self.links.iter().map(|link| self.named(link))
    }

    /// The edge with this number, if it is standing.
    pub fn edge(&self, number: usize) -> Option<Edge<'_>> {
        self.link(number).map(|link| self.named(link))
    }

    /// The names of the ground's vertices.
    pub fn ground(&self) -> impl ExactSizeIterator<Item = Cow<'_, str>> {
        self.ground.iter().map(|&vertex| self.names.get(vertex))
    }

    /// How many edges have this colour.
    pub fn count(&self, colour: Colour) -> usize {
        self.links.iter().filter(|link| link.colour == colour).count()
    }

    /// The position after cutting an edge, without what falls; `None` if no standing edge has this number.
    pub fn cut(&self, number: usize) -> Option<Position> {
        let id = self.link(number)?.id;
        let mut after = self.clone();
        after.links.retain(|link| link.id != id);
        let standing = after.standing();
        after.links.retain(|link| standing[link.ends[0] as usize]);
        Some(after)
    }

    pub(crate) fn link(&self, number: usize) -> Option<&Link> {
        let direct = self.links.get(number.checked_sub(1)?).filter(|link| link.id as usize == number);
        direct.or_else(|| {
            Some(&self.links[self.links.binary_search_by_key(&number, |link| link.id as usize).ok()?])
        })
    }

    fn named(&self, link: &Link) -> Edge<'_> {
        let [from, to] = link.ends.map(|vertex| self.names.get(vertex));
        Edge { number: link.id as usize, from, to, colour: link.colour }
    }

    /// For each vertex, whether it reaches the ground.
    pub(crate) fn standing(&self) -> Vec<bool> {
        crate::graph::reach(self.names.len(), &self.ground, self.links.iter())
    }

    /// The picture as solvers see it.
    pub(crate) fn graph(&self) -> Graph {
        let mut grounded = vec![0u64; self.names.len().div_ceil(64)];
        self.ground.iter().for_each(|&vertex| grounded[vertex as usize / 64] |= 1 << (vertex % 64));
        let place = |vertex: u32| {
            if grounded[vertex as usize / 64] >> (vertex % 64) & 1 == 1 { 0 } else { vertex + 1 }
        };
        Graph::new(self.names.len() + 1, self.links.iter().map(|link| link.moved(place)))
    }
}

impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Position, InputError> {
        Position::read_inline(text, &ReadOptions::default()).map(|reading| reading.position)
    }
}
