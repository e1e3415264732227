//! A position as lines of text.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use hackenbush::{Edge, Position};

use crate::output::{Paint, printable};

const WIDTH: usize = 96;
const MAX_INDENT: usize = 8;

/// Paths of numbered edges, from the ground up. Only the vertices where paths meet are named.
///
/// ```text
/// ground - 1B - (a) - 2R - 3R
///   (a) - 4G - ground
/// ```
pub(crate) fn lines(position: &Position, paint: Paint) -> Vec<String> {
    let (edges, ground): (Vec<Edge<'_>>, HashSet<Cow<'_, str>>) =
        (position.edges().collect(), position.ground().collect());
    let ends = |index: usize| {
        [&edges[index].from, &edges[index].to].map(|name| (!ground.contains(name)).then_some(&**name))
    };
    let mut unused: HashMap<Option<&str>, Vec<usize>> = HashMap::new();
    (0..edges.len())
        .rev()
        .for_each(|index| ends(index).into_iter().for_each(|end| unused.entry(end).or_default().push(index)));
    let junctions: HashSet<_> = unused
        .iter()
        .filter(|(vertex, edges)| edges.len() > 2 || vertex.is_none())
        .map(|(vertex, _)| *vertex)
        .collect();
    let name = |vertex: Option<&str>| vertex.map_or("ground".into(), |name| format!("({})", printable(name)));
    let (mut lines, mut used, mut seen) = (Vec::new(), vec![false; edges.len()], HashSet::from([None]));
    let mut next_edge = |vertex| {
        let index = std::iter::from_fn(|| unused.get_mut(&vertex)?.pop()).find(|&index| !used[index])?;
        used[index] = true;
        Some(index)
    };
    let mut open = vec![(None, 0)];
    while let Some(&(start, depth)) = open.last() {
        let Some(first) = next_edge(start) else {
            open.pop();
            continue;
        };
        let indent = "  ".repeat(depth.min(MAX_INDENT));
        let (mut line, mut vertex, mut next, waiting) =
            (indent.clone() + &name(start), start, Some(first), open.len());
        let mut width = line.len();
        while let Some(index) = next {
            let (Edge { number, colour, .. }, [from, to]) = (&edges[index], ends(index));
            vertex = if from == vertex { to } else { from };
            if width > WIDTH - 12 {
                lines.push(std::mem::replace(&mut line, format!("{indent}   ")));
                width = line.len();
            }
            let label = format!("{number}{}", ['B', 'R', 'G'][*colour as usize]);
            let junction =
                if junctions.contains(&vertex) { format!(" - {}", name(vertex)) } else { String::new() };
            width += 3 + label.len() + junction.len();
            line += &format!(" - {}{junction}", paint.in_colour(*colour, &label));
            next = seen.insert(vertex).then(|| next_edge(vertex)).flatten();
            open.extend((next.is_some() && !junction.is_empty()).then_some((vertex, depth + 1)));
        }
        open[waiting..].reverse();
        lines.push(line);
    }
    if lines.is_empty() { vec!["ground, with nothing on it".into()] } else { lines }
}
