//! What NetworkX writes: node-link JSON, and edge lists with a Python dictionary on each line.

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::builder::{measure, normalised};
use super::colours::Painter;
use super::edge_list::line_span;
use crate::{InputError, ReadOptions, Reading};

const SHAPE: &str = r#"the form is {"nodes": [{"id": 0}, {"id": 1}], "edges": [{"source": 0, "target": 1, "color": "blue"}]}"#;

/// A string as it is, and anything else as its JSON.
fn text_of(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn field<'a>(object: &'a Json, keys: &[&str]) -> Option<&'a Json> {
    keys.iter().find_map(|key| object.get(key).filter(|value| !value.is_null()))
}

pub(super) fn read_node_link(text: &str, options: &ReadOptions) -> Result<Reading, InputError> {
    let root: Json = serde_json::from_str(text).map_err(|error| {
        let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at =
            (0..=line + error.column().saturating_sub(1)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let cause = error.to_string();
        InputError::new(format!("this is not JSON: {}", cause.split(" at line").next().unwrap_or_default()))
            .with_hint(SHAPE)
            .at(text, at..at)
    })?;
    let edges = field(&root, &["edges", "links"])
        .and_then(Json::as_array)
        .ok_or_else(|| InputError::new("the JSON has no list of `edges` or `links`").with_hint(SHAPE))?;
    let (mut painter, mut ground, mut ids) = (Painter::default(), Vec::new(), FxHashMap::default());
    let mut name = |object: &Json, key: &str| {
        let id = field(object, &[key])
            .ok_or_else(|| InputError::new(format!("`{key}` is missing")).with_hint(SHAPE))?;
        match ids.entry(normalised(&text_of(id)).into_owned()).or_insert_with(|| id.clone()) {
            other if other.is_string() != id.is_string() => {
                Err(InputError::new(format!("the ids {other} and {id} would be one vertex"))
                    .with_hint("write every id in the same way"))
            }
            _ => Ok(text_of(id)),
        }
    };
    let within = |kind: &str, number: usize, mut error: InputError| {
        error.message = format!("{kind} {number}: {}", error.message);
        error
    };
    for (number, node) in (1..).zip(field(&root, &["nodes"]).and_then(Json::as_array).into_iter().flatten()) {
        let mut read = || {
            let name = name(node, "id")?;
            if field(node, &["ground"]).map_or(Ok(false), |flag| super::dot::truth(&text_of(flag)))? {
                ground.push(painter.builder.vertex(&name));
            }
            let pair = field(node, &["pos"]).and_then(|pos| pos.get(0).zip(pos.get(1)));
            if let Some((x, y)) = field(node, &["x"]).zip(field(node, &["y"])).or(pair) {
                painter.builder.place(&name, [measure(&text_of(x))?, measure(&text_of(y))?]);
            }
            Ok(())
        };
        read().map_err(|error| within("node", number, error))?;
    }
    for (number, edge) in (1..).zip(edges) {
        let mut read = || {
            if let Some(bend) = field(edge, &["bend"]) {
                painter.builder.drawing.bends.insert(number as u32, measure(&text_of(bend))?);
            }
            painter.edge(
                [&name(edge, "source")?, &name(edge, "target")?],
                field(edge, &["color", "colour"]).map(text_of).as_deref(),
                number,
            )
        };
        read().map_err(|error| within("edge", number, error))?;
    }
    painter.builder.finish_on(ground, options, None, r#"give a node `"ground": true`"#)
}

/// The lines that are not blank or comments, with their offsets.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines =
        text.split(['\n', '\r']).map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line.trim()));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// The two ends, and the inside of the dictionary.
fn split_row(line: &str) -> Option<([&str; 2], &str)> {
    let (ends, data) = line.strip_suffix('}')?.split_once('{').filter(|(ends, data)| {
        ends.ends_with([' ', '\t', ',', ';']) && (data.is_empty() || data.starts_with(['\'', '"']))
    })?;
    // A tuple such as (0, 1) is one name.
    let (ends, mut depth) = (ends.trim_end_matches([' ', '\t', ',', ';']), 0);
    let gap = ends.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && " \t,;".contains(letter)
    })?;
    let to = ends[gap..].trim_start_matches([' ', '\t', ',', ';']);
    (to.starts_with('(') || !to.contains([' ', '\t'])).then_some(([&ends[..gap], to], data))
}

pub(super) fn resembles_edge_list(text: &str) -> bool {
    rows(text).next().is_some_and(|(_, line)| split_row(line).is_some())
}

pub(super) fn read_edge_list(text: &str, options: &ReadOptions) -> Result<Reading, InputError> {
    let mut painter = Painter::default();
    for (offset, line) in rows(text) {
        let shape = || {
            InputError::new("this is not an edge as NetworkX writes it")
                .with_hint("write `0 1 {'color': 'blue'}`, or `0 1 {}`")
        };
        let edge = split_row(line).ok_or_else(shape).and_then(|(ends, data)| {
            let value = ["'color':", "\"color\":", "'colour':", "\"colour\":"]
                .iter()
                .find_map(|key| Some(data.split_once(key)?.1.trim_start()));
            let colour = value.map(|value| {
                value
                    .strip_prefix(['\'', '"'])
                    .and_then(|rest| rest.split(['\'', '"']).next())
                    .unwrap_or(value)
            });
            painter.edge(ends, colour, offset)
        });
        edge.map_err(|error| error.at(text, line_span(text, offset)))?;
    }
    painter.builder.finish_on(
        Vec::new(),
        options,
        Some((text, line_span)),
        "save the graph as node-link JSON",
    )
}
