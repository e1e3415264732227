//! A block's form from as few of its options as will do.
//!
//! Gift horse principle: giving a player a new option that is not as good as the game leaves the value as it
//! is. So start with no options. While some move is as good for its player as the form so far, value that move
//! and add it. When none is, the form is the block's, and the other moves were only compared, never valued.

use super::{Block, Games, Move, Walk};
use crate::Player;
use crate::games::Game;
use crate::solve::context::Technique;
use crate::solve::search::{Halt, Number};

impl<const W: usize, N: Number> Walk<'_, W, N> {
    pub(super) fn form(&mut self, block: &Block<W>) -> Result<Game, Halt> {
        let mut open = Vec::new();
        for player in Player::BOTH {
            open.extend(
                self.moves(block, player)?.0.into_iter().enumerate().map(|(rank, play)| (rank, player, play)),
            );
        }
        let mut sides = [Games::new(), Games::new()];
        if !self.context.uses(Technique::GiftHorse) || self.has_mountain(block) {
            open.into_iter()
                .try_for_each(|(_, player, play)| self.add_option(&mut sides, block, player, play))?;
            return Ok(self.arena.game(&sides[0], &sides[1])?);
        }
        open.sort_by_key(|&(rank, ..)| rank);
        // The first `passed` of the open moves are known to leave the form as it is.
        let (mut form, mut passed) = (Game::ZERO, 0);
        while let Some(&(_, player, play)) = open.get(passed) {
            if !self.move_wins(block, play, player, form)? {
                passed += 1;
                continue;
            }
            open.remove(passed);
            self.add_option(&mut sides, block, player, play)?;
            (form, passed) = (self.arena.game(&sides[0], &sides[1])?, 0);
        }
        self.tally[Technique::GiftHorse as usize] += open.len() as u64;
        Ok(form)
    }

    fn add_option(
        &mut self,
        sides: &mut [Games; 2],
        block: &Block<W>,
        player: Player,
        play: Move,
    ) -> Result<(), Halt> {
        let after = self.play(block, play)?;
        let option = self.finish(&after)?;
        if !sides[player as usize].contains(&option) {
            sides[player as usize].push(option);
        }
        Ok(())
    }
}
