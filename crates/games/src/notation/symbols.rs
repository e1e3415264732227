//! How each notation spells numbers, ups, stars and brackets.

use super::Notation;
use crate::arena::Uptimal;
use crate::atom::{Atom, UpStar};
use crate::{Dyadic, Player};

const FRACTIONS: [&str; 8] = ["", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

impl Notation {
    pub(super) fn pick(
        self,
        plain: &'static str,
        unicode: &'static str,
        latex: &'static str,
    ) -> &'static str {
        [plain, unicode, latex][self as usize]
    }

    pub(super) fn braces(self, inside: &str) -> String {
        format!("{}{inside}{}", self.pick("{", "{", "\\{"), self.pick("}", "}", "\\}"))
    }

    pub(super) fn bars(self, count: usize) -> String {
        let bars = "|".repeat(count);
        if self == Notation::Latex { format!("\\mathrel{{{bars}}}") } else { bars }
    }

    pub(super) fn number(self, number: &Dyadic) -> String {
        let minus = if number.sign().is_lt() { self.pick("-", "−", "-") } else { "" };
        let (top, bottom) = number.digits();
        let Some(bottom) = bottom else { return format!("{minus}{top}") };
        let eighths = top.parse::<usize>().ok().filter(|&top| top < 8 && number.exponent() <= 3);
        match (self, eighths.and_then(|top| FRACTIONS.get(top << (3 - number.exponent())))) {
            (Notation::Unicode, Some(glyph)) => format!("{minus}{glyph}"),
            (Notation::Latex, _) => format!("{minus}\\frac{{{top}}}{{{bottom}}}"),
            _ => format!("{minus}{top}/{bottom}"),
        }
    }

    /// The number in front of an infinitesimal, where zero is left out.
    pub(super) fn lead(self, number: &Dyadic) -> String {
        if number.is_zero() { String::new() } else { self.number(number) }
    }

    fn star(self, star: u64) -> String {
        let symbol = self.pick("*", "∗", "{\\ast}");
        match star {
            0 => String::new(),
            1 => symbol.into(),
            _ => format!("{symbol}{star}"),
        }
    }

    fn arrow(self, ahead: Player) -> &'static str {
        match ahead {
            Player::Blue => self.pick("^", "↑", "{\\uparrow}"),
            Player::Red => self.pick("v", "↓", "{\\downarrow}"),
        }
    }

    pub(super) fn atom(self, atom: &Atom) -> String {
        if atom.small == UpStar::ZERO {
            return self.number(&atom.number);
        }
        let arrow = self.arrow(if atom.small.ups > 0 { Player::Blue } else { Player::Red });
        let ups = match atom.small.ups {
            0 => String::new(),
            1 | -1 => arrow.into(),
            2 => self.pick("^^", "⇑", "{\\Uparrow}").into(),
            -2 => self.pick("vv", "⇓", "{\\Downarrow}").into(),
            ups => format!("{arrow}{}", ups.abs()),
        };
        self.lead(&atom.number) + &ups + &self.star(atom.small.star)
    }

    pub(super) fn uptimal(self, number: &Dyadic, Uptimal { ahead, summed, n, star }: Uptimal) -> String {
        let index = match (self, summed) {
            (Notation::Latex, true) => format!("^{{[{n}]}}"),
            (Notation::Latex, false) => format!("^{{{n}}}"),
            (_, true) => format!("[{n}]"),
            (Notation::Plain, false) => format!("<{n}>"),
            (Notation::Unicode, false) => {
                n.to_string().bytes().map(|d| SUPERSCRIPTS[usize::from(d - b'0')]).collect()
            }
        };
        self.lead(number) + self.arrow(ahead) + &index + &self.star(star)
    }

    pub(super) fn tiny(self, ahead: Player) -> &'static str {
        match ahead {
            Player::Blue => self.pick("Tiny", "⧾", "\\mathrm{Tiny}"),
            Player::Red => self.pick("Miny", "⧿", "\\mathrm{Miny}"),
        }
    }
}
