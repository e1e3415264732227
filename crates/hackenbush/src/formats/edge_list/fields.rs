//! Splits the rows of an edge list into fields, with CSV's quoting.

use std::borrow::Cow;
use std::ops::Range;

use crate::InputError;

#[derive(Clone, Debug)]
pub(super) struct Field<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
}

/// What separates fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces, tabs, commas and semicolons. No field is empty.
    Any,
    /// Each occurrence of this character. Spaces around a field are dropped.
    Only(char),
}

/// The separators that make columns, the least likely to be part of a name first.
pub(super) const COLUMN_SEPARATORS: [char; 3] = ['\t', ';', ','];

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && !is_line_end(c)
        || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// The bytes of the line from `start` on.
pub(in crate::formats) fn line_span(text: &str, start: usize) -> Range<usize> {
    start..text[start..].find(is_line_end).map_or(text.len(), |length| start + length)
}

/// Splits the row at `start` into `fields`, and gives the start of the next row.
pub(super) fn split<'a>(
    text: &'a str,
    start: usize,
    separator: Separator,
    fields: &mut Vec<Field<'a>>,
) -> Result<usize, InputError> {
    let separates = |c| match separator {
        Separator::Any => is_blank(c) || c == ',' || c == ';',
        Separator::Only(only) => c == only,
    };
    let skips = |c| if separator == Separator::Any { separates(c) } else { is_blank(c) && !separates(c) };
    let offset = |rest: &str| text.len() - rest.len();
    let mut rest = &text[start..];
    fields.clear();
    loop {
        rest = rest.trim_start_matches(skips);
        let from = offset(rest);
        let field = match rest.chars().next() {
            Some(open @ ('"' | '“')) => {
                let fail = |message| {
                    let error = InputError::new(message)
                        .with_hint("quote a whole field, and double any `\"` inside it");
                    error.at(text, from..from + open.len_utf8())
                };
                let close = if open == '"' { '"' } else { '”' };
                let (content, after) = quoted(&rest[open.len_utf8()..], close)
                    .ok_or_else(|| fail("this quote is never closed"))?;
                rest = after.trim_start_matches(|c| is_blank(c) && !separates(c));
                if rest.starts_with(|c| !separates(c) && !is_line_end(c) && c != '#') {
                    return Err(fail("text follows this quoted field"));
                }
                Field { text: content, span: from..offset(after) }
            }
            _ => {
                let length = rest.find(|c| separates(c) || is_line_end(c) || c == '#').unwrap_or(rest.len());
                let content = rest[..length].trim_end_matches(is_blank);
                rest = &rest[length..];
                Field { text: content.into(), span: from..from + content.len() }
            }
        };
        if separator != Separator::Any || !field.text.is_empty() {
            fields.push(field);
        }
        match rest.strip_prefix(separates) {
            Some(after) => rest = after,
            None => break,
        }
    }
    let end = line_span(text, offset(rest)).end;
    Ok(end + text[end..].chars().next().map_or(0, char::len_utf8))
}

/// The content up to the closing quote, trimmed, and what follows that.
fn quoted(text: &str, close: char) -> Option<(Cow<'_, str>, &str)> {
    let mut after = text;
    loop {
        after = after.split_once(close)?.1;
        match after.strip_prefix(close) {
            Some(rest) => after = rest,
            None => break,
        }
    }
    let content = text[..text.len() - after.len() - close.len_utf8()].trim_matches(is_blank);
    Some((
        if content.contains("\"\"") { content.replace("\"\"", "\"").into() } else { content.into() },
        after,
    ))
}

/// Reads the usual row of a large file, `NUMERAL NUMERAL [WORD]`, without splitting it first.
/// Gives the numerals, the word and the start of the next row.
#[inline]
pub(super) fn plain_row(bytes: &[u8], start: usize) -> Option<([u32; 2], &[u8], usize)> {
    let mut at = start;
    let numeral = |at: &mut usize| {
        let (first, mut value) = (*at, 0u32);
        while let Some(digit) = bytes.get(*at).map(|byte| byte.wrapping_sub(b'0')).filter(|&digit| digit < 10)
        {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            *at += 1;
        }
        (*at - first == 1 || (2..=9).contains(&(*at - first)) && bytes[first] != b'0').then_some(value)
    };
    let from = numeral(&mut at)?;
    let separator = *bytes.get(at).filter(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'))?;
    at += 1;
    let to = numeral(&mut at)?;
    let mut word: &[u8] = &[];
    if *bytes.get(at)? == separator {
        let length = bytes[at + 1..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        word = &bytes[at + 1..at + 1 + length];
        at += 1 + length;
    }
    match bytes[at..] {
        [b'\n', ..] => Some(([from, to], word, at + 1)),
        [b'\r', b'\n', ..] => Some(([from, to], word, at + 2)),
        _ => None,
    }
}
