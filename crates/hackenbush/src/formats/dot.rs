//! Graphviz's DOT language. Directions are ignored.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::measure;
use super::colours::Painter;
use super::edge_list::line_span;
use crate::error::clipped;
use crate::{InputError, Position, ReadOptions, Reading};

const MAX_DEPTH: usize = 200;
const HINT: &str = "the form is `graph { 0 -- 1 [color=blue]; }`";

/// The attributes that matter, each with its value and the place of that.
type Attributes = FxHashMap<&'static str, (String, Range<usize>)>;
const KEYS: [&str; 5] = ["color", "colour", "bend", "ground", "pos"];

#[derive(Clone, Default)]
struct Scope {
    node: Attributes,
    edge: Attributes,
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    strict: bool,
    directed: bool,
    names: Vec<String>,
    indices: FxHashMap<String, usize>,
    nodes: Vec<Attributes>,
    edges: Vec<([usize; 2], Attributes, usize)>,
    /// In a strict graph: the edge between two nodes.
    joined: FxHashMap<[usize; 2], usize>,
    subgraphs: FxHashMap<String, (Scope, Vec<usize>)>,
}

pub(super) fn truth(text: &str) -> Result<bool, InputError> {
    match &*text.to_ascii_lowercase() {
        "true" | "yes" | "1" => Ok(true),
        "false" | "no" | "0" | "" => Ok(false),
        _ => {
            Err(InputError::new(format!("`ground` is `{}`, which is neither true nor false", clipped(text)))
                .with_hint("write true or false"))
        }
    }
}

pub(super) fn resembles(text: &str) -> bool {
    Parser { text, ..Parser::default() }.header().is_ok()
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Reading, InputError> {
    let mut parser = Parser { text, ..Parser::default() };
    parser.header()?;
    parser.statements(&mut Scope::default(), 0)?;
    if !parser.rest().is_empty() {
        return Err(parser.expected("the end of the file, after one graph"));
    }
    let (mut painter, mut ground) = (Painter::default(), Vec::new());
    let parsed =
        |attributes: &Attributes, key: &str, parse: &mut dyn FnMut(&str) -> Result<(), InputError>| {
            attributes
                .get(key)
                .filter(|(value, _)| !value.is_empty())
                .map_or(Ok(()), |(value, span)| parse(value).map_err(|error| error.at(text, span.clone())))
        };
    for (name, attributes) in parser.names.iter().zip(&parser.nodes) {
        parsed(attributes, "ground", &mut |value| {
            truth(value).map(|flag| ground.extend(flag.then(|| painter.builder.vertex(name))))
        })?;
        parsed(attributes, "pos", &mut |value| {
            let mut numbers = value.trim_end_matches('!').split(',').chain([""]).map(measure);
            painter
                .builder
                .place(name, [numbers.next().unwrap_or(Ok(0.0))?, numbers.next().unwrap_or(Ok(0.0))?]);
            Ok(())
        })?;
    }
    for (ends, attributes, offset) in &parser.edges {
        parsed(attributes, "bend", &mut |value| {
            measure(value).map(|bend| _ = painter.builder.drawing.bends.insert(*offset as u32, bend))
        })?;
        let colour = attributes.get("color").or(attributes.get("colour"));
        let edge =
            painter.edge(ends.map(|end| &*parser.names[end]), colour.map(|colour| &*colour.0), *offset);
        edge.map_err(|error| {
            error.at(text, colour.map_or_else(|| line_span(text, *offset), |colour| colour.1.clone()))
        })?;
    }
    painter.builder.finish_on(ground, options, Some((text, line_span)), "give a node `ground=true`")
}

fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !letter.is_ascii()
}

impl<'a> Parser<'a> {
    /// The text from the next token on.
    fn rest(&mut self) -> &'a str {
        loop {
            let rest = self.text[self.at..].trim_start();
            self.at = self.text.len() - rest.len();
            if rest.starts_with("//") || rest.starts_with('#') {
                self.at = line_span(self.text, self.at).end;
            } else if let Some(length) = rest.strip_prefix("/*").and_then(|inside| inside.find("*/")) {
                self.at += length + 4;
            } else {
                return rest;
            }
        }
    }

    fn expected(&mut self, what: &str) -> InputError {
        let next = self.rest().split_whitespace().next().unwrap_or_default();
        let found =
            if next.is_empty() { "the file ends".into() } else { format!("found `{}`", clipped(next)) };
        InputError::new(format!("expected {what}, but {found}"))
            .with_hint(HINT)
            .at(self.text, self.at..self.at + next.len())
    }

    /// Takes a symbol, or a keyword in any case.
    fn eat(&mut self, token: &str) -> bool {
        let runs_on = |rest: &str| token.starts_with(is_word_letter) && rest.starts_with(is_word_letter);
        let found = self
            .rest()
            .split_at_checked(token.len())
            .is_some_and(|(next, rest)| next.eq_ignore_ascii_case(token) && !runs_on(rest));
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn require(&mut self, token: &str) -> Result<(), InputError> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    /// A word, a numeral, a quoted string or an HTML string.
    fn id(&mut self) -> Result<String, InputError> {
        let rest = self.rest();
        if rest.starts_with('"') {
            let mut id = self.quoted()?;
            while self.eat("+") {
                id += &self.quoted()?;
            }
            return Ok(id);
        }
        let (mut depth, sign) = (0, usize::from(rest.starts_with('-')));
        let (id, length) = if rest.starts_with('<') {
            let closes = |letter| {
                depth += i32::from(letter == '<') - i32::from(letter == '>');
                depth == 0
            };
            rest.find(closes).map_or(("", 0), |end| (&rest[1..end], end + 1))
        } else {
            let is_numeral =
                rest[sign..].starts_with(|letter: char| letter.is_ascii_digit() || letter == '.');
            let length = rest[sign..]
                .find(|letter| !(is_word_letter(letter) || is_numeral && letter == '.'))
                .unwrap_or(rest.len() - sign);
            if length == 0 || sign == 1 && !is_numeral {
                ("", 0)
            } else {
                (&rest[..sign + length], sign + length)
            }
        };
        self.at += length;
        if length == 0 { Err(self.expected("a name")) } else { Ok(id.into()) }
    }

    fn quoted(&mut self) -> Result<String, InputError> {
        self.require("\"")?;
        let (mut id, mut letters) = (String::new(), self.text[self.at..].chars());
        while let Some(letter) = letters.next() {
            match (letter, letters.as_str().chars().next()) {
                ('"', _) => {
                    self.at = self.text.len() - letters.as_str().len();
                    return Ok(id);
                }
                ('\\', Some('"')) => id.extend(letters.next()),
                ('\\', Some('\\')) => id.extend([letter].into_iter().chain(letters.next())),
                ('\\', Some('\n' | '\r')) => {
                    letters = letters.as_str().strip_prefix("\r\n").unwrap_or(&letters.as_str()[1..]).chars()
                }
                _ => id.push(letter),
            }
        }
        Err(InputError::new("this quote is never closed")
            .with_hint(r#"write a `"` inside a name as `\"`"#)
            .at(self.text, self.at - 1..self.at))
    }

    fn header(&mut self) -> Result<(), InputError> {
        (self.strict, self.directed) = (self.eat("strict"), self.eat("digraph"));
        if !self.directed {
            self.require("graph")?;
        }
        if !self.rest().starts_with('{') {
            self.id()?;
        }
        self.require("{")
    }

    fn attributes(&mut self) -> Result<Attributes, InputError> {
        let mut attributes = Attributes::default();
        while self.eat("[") {
            while !self.eat("]") {
                let key = self.id()?;
                self.require("=")?;
                let start = self.text.len() - self.rest().len();
                let value = (self.id()?, start..self.at);
                attributes.extend(
                    KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(&key)).map(|key| (key, value)),
                );
                let _ = self.eat(",") || self.eat(";");
            }
        }
        Ok(attributes)
    }

    /// Reads as far as the closing brace, and gives the nodes that were named.
    fn statements(&mut self, scope: &mut Scope, depth: usize) -> Result<Vec<usize>, InputError> {
        let mut members = Vec::new();
        while !self.eat("}") {
            let start = self.at;
            if self.eat("node") {
                scope.node.extend(self.attributes()?);
            } else if self.eat("edge") {
                scope.edge.extend(self.attributes()?);
            } else if self.eat("graph") {
                self.attributes()?;
            } else if self.rest().is_empty() {
                return Err(self.expected("`}`"));
            } else if !self.rest().starts_with(['{', ';']) && self.id().is_ok() && self.eat("=") {
                self.id()?;
            } else if !self.eat(";") || self.at != start + 1 {
                self.at = start;
                members.extend(self.chain(scope, depth)?);
            }
        }
        Ok(members)
    }

    /// A node statement, an edge statement, or a subgraph.
    fn chain(&mut self, scope: &Scope, depth: usize) -> Result<Vec<usize>, InputError> {
        let (start, is_subgraph) = (self.at, self.rest().starts_with('{') || self.eat("subgraph"));
        self.at = start;
        let mut groups = vec![self.group(scope, depth)?];
        while self.eat("--") || self.eat("->") {
            groups.push(self.group(scope, depth)?);
        }
        let own = self.attributes()?;
        groups[0]
            .iter()
            .filter(|_| groups.len() == 1 && !is_subgraph)
            .for_each(|&node| self.nodes[node].extend(own.clone()));
        for pair in groups.windows(2) {
            if self.edges.len().saturating_add(pair[0].len() * pair[1].len()) > Position::MAX_EDGES / 10 {
                return Err(InputError::new(format!(
                    "the graph is past the limit of {} edges for DOT",
                    Position::MAX_EDGES / 10
                ))
                .at(self.text, start..self.at));
            }
            for ends in pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| [from, to])) {
                let key = if self.directed { ends } else { [ends[0].min(ends[1]), ends[0].max(ends[1])] };
                let index = if self.strict {
                    *self.joined.entry(key).or_insert(self.edges.len())
                } else {
                    self.edges.len()
                };
                self.edges.extend((index == self.edges.len()).then(|| (ends, scope.edge.clone(), start)));
                self.edges[index].1.extend(own.clone());
            }
        }
        Ok(groups.concat())
    }

    /// A subgraph, or nodes with commas between them.
    fn group(&mut self, scope: &Scope, depth: usize) -> Result<Vec<usize>, InputError> {
        let name =
            if self.eat("subgraph") && !self.rest().starts_with('{') { Some(self.id()?) } else { None };
        if name.is_some() || self.rest().starts_with('{') {
            if depth == MAX_DEPTH {
                return Err(InputError::new(format!("subgraphs nest past the limit of {MAX_DEPTH}"))
                    .at(self.text, self.at..self.at));
            }
            self.require("{")?;
            let (mut inner, mut members) = name
                .as_ref()
                .and_then(|name| self.subgraphs.remove(name))
                .unwrap_or_else(|| (scope.clone(), Vec::new()));
            members.extend(self.statements(&mut inner, depth + 1)?);
            let mut seen = FxHashSet::default();
            members.retain(|&node| seen.insert(node));
            self.subgraphs.extend(name.map(|name| (name, (inner, members.clone()))));
            return Ok(members);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.eat(",") {
            let name = self.id()?;
            nodes.push(*self.indices.entry(name.clone()).or_insert_with(|| {
                self.names.push(name);
                self.nodes.push(scope.node.clone());
                self.nodes.len() - 1
            }));
            while self.eat(":") {
                self.id()?;
            }
        }
        Ok(nodes)
    }
}
