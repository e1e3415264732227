//! Tries a position's moves.
//!
//! Moves that cannot be the only winning ones are left out. Cutting a bridge is worse than any move above
//! it. A move in a label costs at most its nominal step, so it is at least as good as a move in the
//! threshold that is no finer.

use super::Worker;
use super::node::Node;
use super::worker::Base;
use crate::Player;
use crate::solve::context::{P, Technique};
use crate::solve::red_blue::floor::Floor;
use crate::solve::search::Number;
use crate::solve::search::{Halt, Key, Piece};

/// Threads tell each other of the positions that they work on from this many edges up.
const SHARED_FROM: usize = 14;

#[derive(Clone, Copy)]
enum Move {
    Cut(u16),
    Label(u16),
    Threshold,
}

#[derive(Clone)]
pub(super) struct Child<N> {
    play: Move,
    priority: i32,
    key: Option<Key>,
    /// The threshold in the opponent's view, after the move.
    x: N,
}

impl<const W: usize, N: Number> Worker<'_, '_, W, N> {
    pub(super) fn expand(
        &mut self,
        node: &Node<W>,
        pieces: &[Piece<W>],
        bases: &[Base<W>; 2],
        player: Player,
        x: &N,
    ) -> Result<bool, Halt> {
        let first = self.children.len();
        let result = (|| {
            Ok(self.list_moves(node, pieces, player, x)?
                || self.look_ahead(first, player)
                || self.children.len() > first
                    && !self.loses_merged(node, &bases[player.opponent() as usize], player, x)?
                    && self.try_moves(node, first, player, x)?)
        })();
        self.children.truncate(first);
        result
    }

    /// Gives the position after the move, and the threshold as the player sees it.
    #[inline]
    fn play(&mut self, node: &Node<W>, play: Move, player: Player, x: &N) -> Result<(Node<W>, N), Halt> {
        let mut child = *node;
        let x = match play {
            Move::Cut(edge) => x.minus(&self.cut(&mut child, edge.into())?.seen_by(player)),
            Move::Label(vertex) => {
                let option = self.labels[usize::from(vertex)].seen_by(player).lowered().unwrap_or_default();
                self.set_label(&mut child, vertex.into(), option.seen_by(player));
                x.clone()
            }
            Move::Threshold => x.negative().lowered().unwrap_or_default().negative(),
        };
        Ok((child, x))
    }

    /// Adds the player's moves to `children`. True if one of them wins at once.
    fn list_moves(
        &mut self,
        node: &Node<W>,
        pieces: &[Piece<W>],
        player: Player,
        x: &N,
    ) -> Result<bool, Halt> {
        self.measure_danger(node, player);
        let mut cuts = node.edges & self.frame.own(player);
        if self.meter.uses(Technique::Symmetry) {
            let distinct = self.frame.distinct(cuts);
            self.meter.tally[Technique::Symmetry as usize] += (cuts - distinct).len() as u64;
            cuts = distinct;
        }
        let own = cuts;
        let movable =
            |worker: &Self, vertex: usize| worker.labels[vertex].seen_by(player).lowered().is_some();
        for piece in pieces.iter().filter(|piece| piece.edges.only().is_some() && piece.edges.meets(own)) {
            let (vertices, edges) = self.frame.flood(piece.inner, node.edges - piece.edges);
            let above = edges.meets(self.frame.own(player))
                || (vertices & node.labelled).into_iter().any(|v| movable(self, v));
            cuts -= piece.edges;
            if above && self.meter.uses(Technique::Dominance) {
                self.meter.count(Technique::Dominance);
                continue;
            }
            let mut rest =
                Node { edges: node.edges - edges - piece.edges, labelled: node.labelled - vertices, ..*node };
            rest.ground = self.frame.touched(rest.ground, rest.edges);
            if !self.wins(&rest, player.opponent(), &x.negative())? {
                return Ok(true);
            }
            self.measure_danger(node, player);
        }
        // A cut that leaves a tree has a known value, and the best of those is a floor for the position.
        let mut best_tree = None;
        for edge in cuts {
            if W > 8 {
                self.meter.check()?;
            }
            let [a, b] = self.frame.ends(edge);
            let priority = self.danger[a].min(self.danger[b]);
            best_tree = best_tree.max(self.add_child(node, Move::Cut(edge as u16), priority, player, x)?);
        }
        if let Some(margin) = best_tree {
            let floor = Floor::above(x.plus(&margin));
            self.remember(node, self.key(node).as_ref(), player, floor);
            if margin >= N::default() {
                return Ok(true);
            }
        }
        let mut finest = None;
        for vertex in node.labelled {
            if movable(self, vertex) {
                let exponent = self.labels[vertex].exponent();
                finest = finest.max(Some(exponent));
                let priority = self.danger[vertex] + (16 + P[2]) * exponent as i32 + P[3];
                self.add_child(node, Move::Label(vertex as u16), priority, player, x)?;
            }
        }
        if x.negative().lowered().is_some() {
            if finest >= Some(x.exponent()) && self.meter.uses(Technique::Dominance) && P[6] == 0 {
                self.meter.count(Technique::Dominance);
            } else {
                self.add_child(
                    node,
                    Move::Threshold,
                    (12 + P[4]) * x.exponent() as i32 - 8 + P[5],
                    player,
                    x,
                )?;
            }
        }
        Ok(false)
    }

    /// If the move leaves no block, gives the amount by which it passes the threshold, and adds nothing.
    #[inline]
    fn add_child(
        &mut self,
        node: &Node<W>,
        play: Move,
        priority: i32,
        player: Player,
        x: &N,
    ) -> Result<Option<N>, Halt> {
        let mark = self.trail.len();
        let (child, x) = self.play(node, play, player, x)?;
        let key = self.key(&child);
        self.undo(mark);
        if child.edges.is_empty() {
            return Ok(Some(x.negative()));
        }
        key.iter().for_each(|key| self.memory.table.prefetch(key));
        let priority = priority + P[13] * (node.edges - child.edges).len() as i32;
        self.children.push(Child { play, priority, key, x: x.negative() });
        Ok(None)
    }

    /// Drops the moves that the table refutes. True if it knows one to win.
    fn look_ahead(&mut self, first: usize, player: Player) -> bool {
        let mut index = first;
        while let Some(child) = self.children.get(index).filter(|_| self.meter.uses(Technique::LookAhead)) {
            match child.key.and_then(|key| self.glance(&key).answer(player.opponent(), &child.x)) {
                Some(false) => {
                    self.meter.count(Technique::LookAhead);
                    return true;
                }
                Some(true) => drop(self.children.swap_remove(index)),
                None => index += 1,
            }
        }
        false
    }

    /// Whether the opponent wins even after promising to cut the base last, which merges it into the ground.
    fn loses_merged(&mut self, node: &Node<W>, base: &Base<W>, player: Player, x: &N) -> Result<bool, Halt> {
        let size = node.edges.len();
        let worthwhile = base.edges.len() as i32 >= 2 + P[15] && size as i32 >= 8 + P[7];
        if base.edges.is_empty()
            || !(worthwhile || self.meter.eager())
            || !self.meter.uses(Technique::MergedBase)
        {
            return Ok(false);
        }
        let mut merged = *node;
        let x = x.minus(&self.merge(&mut merged, base.vertices).seen_by(player));
        let outer = self.meter.give_up;
        if P[8] > 0 {
            self.meter.give_up = outer
                .min(self.meter.nodes + (2f64.powf(size as f64 * P[8] as f64 / 100.0 + P[9] as f64)) as u64);
        }
        let result = self.wins(&merged, player, &x);
        self.meter.give_up = outer;
        match result {
            Ok(false) => {
                self.meter.count(Technique::MergedBase);
                Ok(true)
            }
            Err(halt) if halt != Halt::GiveUp || self.meter.nodes > outer => Err(halt),
            _ => Ok(false),
        }
    }

    fn try_moves(&mut self, node: &Node<W>, first: usize, player: Player, x: &N) -> Result<bool, Halt> {
        let listed = self.children.len();
        let busy = self.meter.busy.filter(|_| node.edges.len() >= SHARED_FROM);
        let mut index = first;
        while index < self.children.len() {
            // Most winning positions are won by their first move, so the rest are sorted only after that.
            if index == first {
                let best =
                    (first..listed).min_by_key(|&index| -self.children[index].priority).unwrap_or(first);
                self.children.swap(first, best);
            } else if index == first + 1 {
                self.children[index..listed].sort_unstable_by_key(|child| -child.priority);
            }
            let child = self.children[index].clone();
            index += 1;
            let shared = busy.zip(child.key.as_ref().map(Key::hash));
            if index > first + 1 && index <= listed && shared.is_some_and(|(busy, hash)| busy.has(hash)) {
                self.children.push(child);
                continue;
            }
            let mark = self.trail.len();
            let after = self.play(node, child.play, player, x)?.0;
            let mut reply = || self.wins_at(&after, child.key.as_ref(), player.opponent(), &child.x);
            let refuted = match shared {
                Some((busy, hash)) => busy.during(hash, reply),
                None => reply(),
            };
            self.undo(mark);
            if !refuted? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
