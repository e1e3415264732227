//! A map whose keys are a block's shape and a list of games.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::games::Game;
use crate::solve::search::Set;

/// A 2-connected block. Its ground is the other ends of its edges.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Shape<const W: usize> {
    pub edges: Set<W>,
    /// The vertices off the ground.
    pub inner: Set<W>,
}

struct Entry<const W: usize, V> {
    shape: Shape<W>,
    /// Where its games are in the pool.
    start: u32,
    len: u16,
    value: V,
}

impl<const W: usize, V> Entry<W, V> {
    fn games<'a>(&self, pool: &'a [Game]) -> &'a [Game] {
        &pool[self.start as usize..][..self.len.into()]
    }
}

pub(super) struct Memo<const W: usize, V> {
    table: HashTable<Entry<W, V>>,
    pool: Vec<Game>,
}

impl<const W: usize, V: Copy> Memo<W, V> {
    pub(super) fn new() -> Memo<W, V> {
        Memo { table: HashTable::new(), pool: Vec::new() }
    }

    #[inline]
    pub(super) fn get(&self, shape: Shape<W>, games: &[Game]) -> Option<V> {
        let same = |entry: &Entry<W, V>| entry.shape == shape && entry.games(&self.pool) == games;
        self.table.find(FxBuildHasher.hash_one((shape, games)), same).map(|entry| entry.value)
    }

    pub(super) fn put(&mut self, shape: Shape<W>, games: &[Game], value: V) {
        let Memo { table, pool } = self;
        let entry = table.entry(
            FxBuildHasher.hash_one((shape, games)),
            |entry| entry.shape == shape && entry.games(pool) == games,
            |entry| FxBuildHasher.hash_one((entry.shape, entry.games(pool))),
        );
        let fresh = || {
            pool.extend_from_slice(games);
            Entry { shape, start: (pool.len() - games.len()) as u32, len: games.len() as u16, value }
        };
        entry.or_insert_with(fresh).get_mut().value = value;
    }

    /// With room to double. Past what the pool can index, more than any budget.
    pub(super) fn bytes(&self) -> usize {
        let bytes = 4 * self.table.len() * size_of::<Entry<W, V>>() + 2 * size_of_val(&self.pool[..]);
        if self.pool.len() >> 31 == 0 { bytes } else { usize::MAX / 2 }
    }

    /// Keeps only the larger blocks, which cost the most.
    pub(super) fn thin(&mut self) {
        let mean =
            self.table.iter().map(|entry| entry.shape.edges.len()).sum::<usize>() / self.table.len().max(1);
        let old = std::mem::take(&mut self.pool);
        self.table.retain(|entry| entry.shape.edges.len() > mean);
        for entry in &mut self.table {
            self.pool.extend_from_slice(entry.games(&old));
            entry.start = (self.pool.len() - usize::from(entry.len)) as u32;
        }
    }
}
