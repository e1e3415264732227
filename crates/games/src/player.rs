//! The two players, the colours of their moves, and the four outcomes.

use std::cmp::Ordering;
use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Left, who likes positive values.
    Blue,
    /// Right, who likes negative values.
    Red,
}

impl Player {
    /// Blue, then Red.
    pub const BOTH: [Player; 2] = [Player::Blue, Player::Red];

    /// The other player.
    #[inline]
    pub fn opponent(self) -> Player {
        match self {
            Player::Blue => Player::Red,
            Player::Red => Player::Blue,
        }
    }

    /// The colour of the moves that only this player may make.
    #[inline]
    pub fn colour(self) -> Colour {
        match self {
            Player::Blue => Colour::Blue,
            Player::Red => Colour::Red,
        }
    }

    /// A comparison of values as this player sees it: `Greater` is better.
    #[inline]
    pub fn view(self, order: Ordering) -> Ordering {
        match self {
            Player::Blue => order,
            Player::Red => order.reverse(),
        }
    }
}

/// Who may make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    /// Only Blue.
    Blue,
    /// Only Red.
    Red,
    /// Either player.
    Green,
}

impl Colour {
    /// The only player who may make such a move; `None` for green.
    #[inline]
    pub fn owner(self) -> Option<Player> {
        match self {
            Colour::Blue => Some(Player::Blue),
            Colour::Red => Some(Player::Red),
            Colour::Green => None,
        }
    }

    /// Whether `player` may make a move of this colour.
    #[inline]
    pub fn allows(self, player: Player) -> bool {
        self != player.opponent().colour()
    }

    /// Red for blue and blue for red; green stays.
    pub fn swapped(self) -> Colour {
        self.owner().map_or(Colour::Green, |owner| owner.opponent().colour())
    }
}

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Blue, whoever starts: the value is positive.
    Blue,
    /// Red, whoever starts: the value is negative.
    Red,
    /// Whoever starts: the value is confused with zero.
    First,
    /// Whoever does not start: the value is zero.
    Second,
}

impl Outcome {
    /// The outcome, given whether each player wins when that player starts.
    pub fn from_first_moves(blue_wins: bool, red_wins: bool) -> Outcome {
        match (blue_wins, red_wins) {
            (true, true) => Outcome::First,
            (true, false) => Outcome::Blue,
            (false, true) => Outcome::Red,
            (false, false) => Outcome::Second,
        }
    }

    /// The outcome of a game that compares so with zero.
    pub fn from_sign(sign: Ordering) -> Outcome {
        Outcome::from_first_moves(sign.is_gt(), sign.is_lt())
    }

    /// Whether `player` wins when that player starts.
    pub fn wins_first(self, player: Player) -> bool {
        matches!(
            (self, player),
            (Outcome::First, _) | (Outcome::Blue, Player::Blue) | (Outcome::Red, Player::Red)
        )
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blue", "red", "green"][*self as usize])
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blue", "red", "first", "second"][*self as usize])
    }
}
