//! Readers and writers for positions. Each reader feeds a [`Builder`], which validates once.

mod builder;
mod colours;
mod dot;
mod edge_list;
mod graph6;
mod inline;
mod moves;
mod names;
mod networkx;
mod stamp;
mod text;
mod write;

use crate::{InputError, Position};
pub(crate) use builder::Builder;
pub use graph6::read_graph6;
pub(crate) use inline::read as read_inline;
pub use moves::{GameReading, read_game};
pub(crate) use names::Names;
pub(crate) use stamp::stamp;
pub use text::decode;
pub use write::Format;
pub(crate) use write::write;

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
    /// The file's extension, such as `g6`. Without one that names a format, the content decides.
    pub extension: String,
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
    let reader = match &*options.extension.to_ascii_lowercase() {
        "json" => networkx::read_node_link,
        "dot" | "gv" => dot::read,
        "g6" | "s6" | "graph6" | "sparse6" => graph6::read,
        "svg" | "tex" | "tikz" => stamp::read,
        _ if stamp::resembles(&text) => stamp::read,
        _ if text
            .trim_start()
            .strip_prefix('{')
            .is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) =>
        {
            networkx::read_node_link
        }
        _ if dot::resembles(&text) => dot::read,
        _ if networkx::resembles_edge_list(&text) => networkx::read_edge_list,
        _ if graph6::resembles(&text) && inline::read(&text, options).is_err() => graph6::read,
        _ if inline::resembles(&text) => inline::read,
        _ => edge_list::read,
    };
    reader(&text, options)
}
