//! Readers for positions. Each feeds a [`Builder`], which validates once.

mod builder;
mod edge_list;
mod inline;
mod moves;
mod names;
mod text;

use crate::{InputError, Position};
pub(crate) use builder::Builder;
pub(crate) use inline::read as read_inline;
pub use moves::{GameReading, read_game};
pub(crate) use names::Names;
pub use text::decode;

/// Choices for reading a position.
///
/// ```
/// use hackenbush::{Position, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.ground = vec!["1".into()];
/// options.drop_floating = true;
/// let reading = Position::read(b"1 2\n7 8\n2 3\n", &options)?;
/// assert_eq!(reading.position.edges().map(|edge| edge.number).collect::<Vec<_>>(), [1, 3]);
/// # Ok::<(), hackenbush::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The names of the ground's vertices. If there are any, they replace the input's own ground.
    pub ground: Vec<String>,
    /// Leaves out the edges that do not reach the ground, where they would be an error.
    pub drop_floating: bool,
}

/// A position that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The position.
    pub position: Position,
    /// What was left out or interpreted, for showing to the user.
    pub warnings: Vec<String>,
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, InputError> {
    let text = decode(bytes)?;
    if inline::resembles(&text) { inline::read(&text, options) } else { edge_list::read(&text, options) }
}
