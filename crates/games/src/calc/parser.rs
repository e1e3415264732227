//! Evaluates an expression while reading it. From loose to tight: `;`, `=`, comparisons, `+` and `-`, `:`,
//! signs.

use std::cmp::Ordering;

use super::literal::{is_downs, starts_number};
use super::scanner::Scanner;
use super::{CalcError, Calculator, Item, Operand};
use crate::arena::{MAX_CHAIN, MAX_DEPTH, with_stack};
use crate::{Arena, Budget, Colour, Dyadic, Game, Player, Stop, Value};

/// Each comparison, and whether it holds for less, equal, greater and confused games.
const COMPARISONS: [(&str, [bool; 4]); 11] = [
    ("<=", [true, true, false, false]),
    (">=", [false, true, true, false]),
    ("==", [false, true, false, false]),
    ("!=", [true, false, true, true]),
    ("<>", [false, false, false, true]),
    ("||", [false, false, false, true]),
    ("<|", [true, false, false, true]),
    ("|>", [false, false, true, true]),
    ("<", [true, false, false, false]),
    (">", [false, false, true, false]),
    ("=", [false, true, false, false]),
];

/// The longest number or nimber that is spelled out as a word when it is part of a chain of `:`.
const MAX_LINK: usize = 1 << 20;

pub(super) struct Parser<'a> {
    pub calculator: &'a mut Calculator,
    pub scanner: Scanner<'a>,
    pub budget: &'a Budget,
    depth: usize,
}

/// The start of a text, for quoting in a message.
pub(super) fn clipped(text: &str) -> String {
    text.char_indices().nth(40).map_or_else(|| text.into(), |(end, _)| format!("{}...", &text[..end]))
}

impl<'a> Parser<'a> {
    pub(super) fn new(calculator: &'a mut Calculator, text: &'a str, budget: &'a Budget) -> Parser<'a> {
        Parser { calculator, scanner: Scanner::new(text), budget, depth: 0 }
    }

    pub(super) fn program(&mut self) -> Result<Operand, CalcError> {
        loop {
            let result = self.statement()?;
            let separated = self.scanner.skip_spaces().eat(";");
            match self.scanner.skip_spaces().peek() {
                None => return Ok(result),
                Some(_) if separated => {}
                Some(_) => return Err(self.unexpected("an operator")),
            }
        }
    }

    fn statement(&mut self) -> Result<Operand, CalcError> {
        let start = self.scanner.skip_spaces().at;
        let name = self.scanner.peek_name();
        self.scanner.at += name.chars().count();
        if name.is_empty()
            || self.scanner.skip_spaces().sees("==")
            || !(self.scanner.eat("=") || self.scanner.eat(":="))
        {
            self.scanner.at = start;
            return self.comparison();
        }
        if is_downs(&name) {
            let error = self.error(start, format!("`{name}` means down, so it cannot name a variable"));
            return Err(error.with_hint("choose another name, or compare with `==`"));
        }
        let result = self.comparison()?;
        self.calculator.variables.insert(name, result.clone());
        Ok(result)
    }

    pub(super) fn comparison(&mut self) -> Result<Operand, CalcError> {
        let start = self.scanner.skip_spaces().at;
        let left = self.sum()?;
        let Some((symbol, holds)) = COMPARISONS.iter().find(|(symbol, _)| self.scanner.sees(symbol)) else {
            return Ok(left);
        };
        let left = self.game(left, start)?;
        self.scanner.eat(symbol);
        let right = self.game_by(Parser::sum)?;
        let order = self.calculator.arena.compare(left, right).map_err(|stop| self.stopped(start, stop))?;
        Ok(Operand::Item(Item::Truth(holds[order.map_or(3, |order: Ordering| (order as i8 + 1) as usize)])))
    }

    fn sum(&mut self) -> Result<Operand, CalcError> {
        let start = self.scanner.skip_spaces().at;
        let mut total = self.ordinal()?;
        while let Some(sign @ ('+' | '-')) = self.scanner.skip_spaces().peek() {
            let left = self.game(total, start)?;
            // In `1+-1` the plus is part of the sign `+-`, and the two terms add.
            self.scanner.at += usize::from(!self.scanner.sees("+-"));
            let term_start = self.scanner.skip_spaces().at;
            let term = self.ordinal()?;
            let shifted = match (self.calculator.arena.as_number(left), &term) {
                (Some(number), Operand::Item(Item::Value(value))) if sign == '+' => {
                    value.shifted_chain(number)
                }
                _ => None,
            };
            total = if let Some(value) = shifted {
                Operand::Item(Item::Value(value))
            } else {
                let term = self.game(term, term_start)?;
                let operation = if sign == '+' { Arena::add } else { Arena::subtract };
                self.compute(start, |arena| operation(arena, left, term))?
            };
        }
        Ok(total)
    }

    fn ordinal(&mut self) -> Result<Operand, CalcError> {
        let start = self.scanner.skip_spaces().at;
        let first = self.signed()?;
        if !self.scanner.skip_spaces().sees(":") {
            return Ok(first);
        }
        let mut links = vec![self.game(first, start)?];
        while self.scanner.skip_spaces().eat(":") {
            links.push(self.game_by(Parser::signed)?);
        }
        ordinal_sums(&mut self.calculator.arena, &links).map_err(|stop| self.stopped(start, stop))
    }

    fn signed(&mut self) -> Result<Operand, CalcError> {
        let start = self.scanner.skip_spaces().at;
        if self.depth >= MAX_DEPTH {
            return Err(self.error(start, format!("the nesting is deeper than the limit of {MAX_DEPTH}")));
        }
        self.depth += 1;
        let result = with_stack(|| {
            if self.scanner.eat("+-") {
                let options = if self.scanner.skip_spaces().sees("{") {
                    self.braces()?.0
                } else {
                    vec![self.game_by(Parser::signed)?]
                };
                self.compute(start, |arena| {
                    let negatives: Result<Vec<_>, _> =
                        options.iter().map(|&option| arena.negative(option)).collect();
                    arena.game(&options, &negatives?)
                })
            } else if self.scanner.eat("+") {
                self.game_by(Parser::signed).map(Operand::Game)
            } else if !self.scanner.ahead(1).is_some_and(starts_number) && self.scanner.eat("-") {
                let game = self.game_by(Parser::signed)?;
                self.compute(start, |arena| arena.negative(game))
            } else {
                self.primary()
            }
        });
        self.depth -= 1;
        result
    }

    fn primary(&mut self) -> Result<Operand, CalcError> {
        let (start, name) = (self.scanner.at, self.scanner.peek_name());
        match self.scanner.peek() {
            Some(c) if starts_number(c) || "-^*".contains(c) || is_downs(&name) => self.literal(),
            Some('(') => self.parenthesised(),
            Some('{') => match self.braces()? {
                (games, true) => Ok(Operand::Game(games[0])),
                _ => Err(self
                    .error(start, "these braces have no `|`")
                    .with_hint("write a game as `{left|right}`")),
            },
            Some(quote @ ('"' | '\'')) => {
                self.scanner.at += 1;
                self.scanner.take_while(|c| c != quote);
                let text = self.scanner.text_from(start + 1).to_string();
                self.close(start, if quote == '"' { "\"" } else { "'" })
                    .map(|()| Operand::Item(Item::Text(text)))
            }
            _ if name.is_empty() => Err(self.unexpected("a value")),
            _ => {
                self.scanner.at += name.chars().count();
                if self.scanner.skip_spaces().sees("(") {
                    self.scanner.at = start;
                    return self.call();
                }
                self.calculator.variables.get(&name).cloned().ok_or_else(|| {
                    let error = self.error(start, format!("`{}` has no value", clipped(&name)));
                    error.with_hint("give it one first, as in `g = {1|0}; g + g`")
                })
            }
        }
    }

    pub(super) fn parenthesised(&mut self) -> Result<Operand, CalcError> {
        let start = self.scanner.skip_spaces().at;
        if !self.scanner.eat("(") {
            return Err(self.unexpected("`(`"));
        }
        let inside = self.comparison()?;
        self.close(start, ")").map(|()| inside)
    }

    /// The games in braces, and whether there were bars, which make them one game.
    fn braces(&mut self) -> Result<(Vec<Game>, bool), CalcError> {
        let start = self.scanner.at;
        self.scanner.at += 1;
        // Left sides that wait for their right side, with their bar counts, which fall along the stack.
        let mut waiting: Vec<(Vec<Game>, usize)> = Vec::new();
        loop {
            let mut side = self.list()?;
            let bars_start = self.scanner.at;
            let bars = self.scanner.take_while(|c| c == '|').len();
            let barred = !waiting.is_empty();
            while let Some((left, count)) = waiting.pop_if(|(_, count)| bars == 0 || *count <= bars) {
                if count == bars {
                    let error = self.error(bars_start, "two equal runs of bars make these braces ambiguous");
                    return Err(error.with_hint("more bars bind more loosely: `{2|1||0}` is `{{2|1}|0}`"));
                }
                side =
                    vec![self.calculator.arena.game(&left, &side).map_err(|stop| self.stopped(start, stop))?];
            }
            if bars == 0 {
                return self.close(start, "}").map(|()| (side, barred));
            }
            waiting.push((side, bars));
        }
    }

    fn list(&mut self) -> Result<Vec<Game>, CalcError> {
        let mut games = Vec::new();
        let mut more = self.scanner.skip_spaces().peek().is_some_and(|c| c != '|' && c != '}');
        while more {
            games.push(self.game_by(Parser::sum)?);
            more = self.scanner.eat(",");
        }
        Ok(games)
    }

    fn close(&mut self, open: usize, bracket: &str) -> Result<(), CalcError> {
        if self.scanner.skip_spaces().eat(bracket) {
            Ok(())
        } else if self.scanner.peek().is_some() {
            Err(self.unexpected(&format!("`{bracket}`")))
        } else {
            self.scanner.at = open;
            let (span, token) = self.scanner.take_token();
            Err(CalcError::new(span, format!("this `{token}` is never closed"))
                .with_hint(format!("add `{bracket}`")))
        }
    }

    fn game_by(&mut self, rule: fn(&mut Self) -> Result<Operand, CalcError>) -> Result<Game, CalcError> {
        let start = self.scanner.skip_spaces().at;
        let operand = rule(self)?;
        self.game(operand, start)
    }

    pub(super) fn game(&mut self, operand: Operand, start: usize) -> Result<Game, CalcError> {
        match operand {
            Operand::Game(game) => Ok(game),
            Operand::Item(Item::Value(value)) => {
                self.calculator.arena.import(&value).map_err(|stop| self.stopped(start, stop))
            }
            Operand::Item(other) => Err(self
                .error(start, format!("this gives `{}`, which is not a game", clipped(&other.to_string())))),
        }
    }

    pub(super) fn compute(
        &mut self,
        start: usize,
        work: impl FnOnce(&mut Arena) -> Result<Game, Stop>,
    ) -> Result<Operand, CalcError> {
        work(&mut self.calculator.arena).map(Operand::Game).map_err(|stop| self.stopped(start, stop))
    }

    pub(super) fn error(&self, start: usize, message: impl Into<String>) -> CalcError {
        CalcError::new(self.scanner.span_from(start), message)
    }

    pub(super) fn stopped(&self, start: usize, stop: Stop) -> CalcError {
        CalcError::from(stop).at(self.scanner.span_from(start))
    }

    fn unexpected(&mut self, wanted: &str) -> CalcError {
        let (span, token) = self.scanner.take_token();
        let found = if token.is_empty() { "the end".into() } else { format!("`{}`", clipped(token)) };
        let error = CalcError::new(span, format!("expected {wanted}, but found {found}"));
        match token {
            "*" | "×" | "·" => {
                error.with_hint("`*` is star, and games do not multiply; add terms with `+`")
            }
            "/" => error.with_hint("`/` only joins two whole numbers, as in `3/8`"),
            _ if wanted == "a value" => error.with_hint("values look like `3/8`, `*2`, `^` or `{1|0}`"),
            _ => error
                .with_hint("join values with `+`, `-` or `:`; the parts of `1/2^*3` have no spaces between"),
        }
    }
}

/// `links[0] : links[1] : ...`. Runs of numbers and nimbers go together, as one chain.
fn ordinal_sums(arena: &mut Arena, links: &[Game]) -> Result<Operand, Stop> {
    let word_of = |arena: &Arena, link: Game| match arena.as_nimber(link) {
        Some(n) => (n <= MAX_LINK as u64).then(|| vec![Colour::Green; n as usize]),
        None => Some(arena.as_number(link)?.signs(MAX_LINK)?.into_iter().map(Player::colour).collect()),
    };
    let (mut top, mut reversed) = (Game::ZERO, Vec::new());
    let word = |reversed: &mut Vec<Colour>| std::mem::take(reversed).into_iter().rev().collect::<Vec<_>>();
    for &link in links.iter().rev() {
        match word_of(arena, link) {
            Some(_) if reversed.len() > MAX_CHAIN => return Err(Stop::TooLarge),
            Some(colours) => reversed.extend(colours.into_iter().rev()),
            None => {
                top = arena.ordinal_chain(&word(&mut reversed), top)?;
                top = arena.ordinal_sum(link, top)?;
            }
        }
    }
    if top == Game::ZERO {
        return Ok(Operand::Item(Item::Value(Value::from_chain(&Dyadic::ZERO, &word(&mut reversed)))));
    }
    arena.ordinal_chain(&word(&mut reversed), top).map(Operand::Game)
}
