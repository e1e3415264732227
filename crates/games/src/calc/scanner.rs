//! Walks through an expression, in which Unicode and LaTeX spellings have been replaced by plain ones.

use std::ops::Range;

/// Spellings that stand for plain text. Where one starts with another, the longer comes first.
#[rustfmt::skip]
const SPELLINGS: &[(&str, &str)] = &[
    ("↑", "^"), ("↓", "v"), ("⇑", "^^"), ("⇓", "vv"), ("⤊", "^^^"), ("⤋", "vvv"), ("⟰", "^^^^"), ("⟱", "vvvv"),
    ("∗", "*"), ("⋆", "*"), ("★", "*"), ("＊", "*"), ("⁎", "*"), ("✱", "*"),
    ("−", "-"), ("–", "-"), ("‐", "-"), ("‑", "-"), ("±", "+-"), ("⁄", "/"), ("∕", "/"),
    ("∣", "|"), ("│", "|"), ("‖", "||"), ("∥", "||"), ("⧾", "Tiny"), ("⧿", "Miny"),
    ("≤", "<="), ("⩽", "<="), ("≥", ">="), ("⩾", ">="), ("≠", "!="), ("⧏", "<|"), ("⧐", "|>"), ("≹", "<>"),
    ("“", "\""), ("”", "\""), ("‘", "'"), ("’", "'"), ("\u{feff}", ""), ("\u{200b}", ""), ("\u{fe0f}", ""),
    ("{\\uparrow}", "^"), ("{\\downarrow}", "v"), ("{\\Uparrow}", "^^"), ("{\\Downarrow}", "vv"),
    ("\\uparrow", "^"), ("\\downarrow", "v"), ("\\Uparrow", "^^"), ("\\Downarrow", "vv"),
    ("{\\ast}", "*"), ("\\ast", "*"), ("{\\pm}", "+-"), ("\\pm", "+-"), ("\\{", "{"), ("\\}", "}"), ("\\mid", "|"),
    ("\\mathrel{|}", "|"), ("\\mathrel{||}", "||"), ("\\mathrel{|||}", "|||"), ("\\mathrel{||||}", "||||"),
    ("\\mathrm{Tiny}", "Tiny"), ("\\mathrm{Miny}", "Miny"),
];

/// Patterns in which each `#` stands for a run of digits.
const PATTERNS: &[(&str, &str)] =
    &[("\\frac{#}{#}", "#/#"), ("^{[#]}", "[#]"), ("^{#}", "<#>"), ("_{#}", "#")];

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub(super) struct Scanner<'a> {
    source: &'a str,
    /// Each character with the offset in the source that it came from.
    chars: Vec<(char, usize)>,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: &'a str) -> Scanner<'a> {
        let (mut chars, mut offset) = (Vec::with_capacity(source.len()), 0);
        while let Some(first) = source[offset..].chars().next() {
            let special = !first.is_ascii() || "\\{^_".contains(first);
            match special.then(|| respelled(&source[offset..])).flatten() {
                Some((length, plain)) => {
                    chars.extend(plain.chars().map(|c| (c, offset)));
                    offset += length;
                }
                None => {
                    chars.push((first, offset));
                    offset += first.len_utf8();
                }
            }
        }
        Scanner { source, chars, at: 0 }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub(super) fn ahead(&self, distance: usize) -> Option<char> {
        self.chars.get(self.at + distance).map(|&(c, _)| c)
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        text.chars().enumerate().all(|(distance, c)| self.ahead(distance) == Some(c))
    }

    /// Steps over `text`, which is ASCII, if it comes next.
    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    pub(super) fn take_while(&mut self, test: impl Fn(char) -> bool) -> String {
        let taken: String = self.chars[self.at..].iter().map(|&(c, _)| c).take_while(|&c| test(c)).collect();
        self.at += taken.chars().count();
        taken
    }

    pub(super) fn skip_spaces(&mut self) -> &mut Scanner<'a> {
        while self.peek().is_some_and(char::is_whitespace) {
            self.at += 1;
        }
        self
    }

    /// The name that comes next, which is empty if none does.
    pub(super) fn peek_name(&self) -> String {
        let rest = self.chars[self.at..].iter().map(|&(c, _)| c);
        let is_part = |&(i, c): &(usize, char)| c.is_alphabetic() || c == '_' || i > 0 && c.is_ascii_digit();
        rest.enumerate().take_while(is_part).map(|(_, c)| c).collect()
    }

    fn offset(&self, index: usize) -> usize {
        self.chars.get(index).map_or(self.source.len(), |&(_, offset)| offset)
    }

    /// The source bytes from the character `start` up to here.
    pub(super) fn span_from(&self, start: usize) -> Range<usize> {
        let from = self.offset(start);
        from..from + self.source[from..self.offset(self.at.max(start))].trim_end().len()
    }

    pub(super) fn text_from(&self, start: usize) -> &'a str {
        &self.source[self.span_from(start)]
    }

    /// Steps over the next word or symbol, and gives it as the user wrote it.
    pub(super) fn take_token(&mut self) -> (Range<usize>, &'a str) {
        let start = self.at;
        if self.take_while(char::is_alphanumeric).is_empty() {
            while self.peek().is_some() && self.offset(self.at) == self.offset(start) {
                self.at += 1;
            }
        }
        (self.span_from(start), self.text_from(start))
    }
}

/// The length of the special spelling that `rest` starts with, and its plain text.
fn respelled(rest: &str) -> Option<(usize, String)> {
    if let Some((from, to)) = SPELLINGS.iter().find(|(from, _)| rest.starts_with(from)) {
        return Some((from.len(), (*to).into()));
    }
    let raised = &rest[..rest.find(|c| !SUPERSCRIPTS.contains(c)).unwrap_or(rest.len())];
    if !raised.is_empty() {
        let digit =
            |c| SUPERSCRIPTS.chars().zip('0'..).find_map(|(raised, digit)| (raised == c).then_some(digit));
        return Some((raised.len(), format!("<{}>", raised.chars().filter_map(digit).collect::<String>())));
    }
    PATTERNS.iter().find_map(|(pattern, plain)| {
        let (mut left, mut plain) = (rest, plain.to_string());
        for (index, fixed) in pattern.split('#').enumerate() {
            if index > 0 {
                let after = left.trim_start_matches(|c: char| c.is_ascii_digit());
                plain = plain.replacen(
                    '#',
                    Some(&left[..left.len() - after.len()]).filter(|d| !d.is_empty())?,
                    1,
                );
                left = after;
            }
            left = left.strip_prefix(fixed)?;
        }
        Some((rest.len() - left.len(), plain))
    })
}
