//! The canonical form of one block on green feet, from the forms of all its options.
//!
//! After each cut, whatever hangs from one vertex becomes that vertex's label. So the memo holds only
//! 2-connected blocks with labels, and a move is a cut in the block or a canonical option of a label.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::games::{Arena, Game, Reservation};
use crate::solve::context::{Context, Tally, Technique};
use crate::solve::red_blue::{Memory, Worker};
use crate::solve::search::{Build, Frame, Halt, Number, Set, run, with_stack};
use crate::{Colour, Player};

const BLOCKS_PER_CHECK: u64 = 32;

pub(super) trait Engine: Send {
    /// The value of the block with these labels, perhaps after cutting the edge with this index.
    fn value(
        &mut self,
        labels: &[Game],
        cut: Option<usize>,
        arena: &mut Arena,
        context: &Context,
    ) -> Result<Game, Halt>;
}

/// By vertex. Only those of the current block mean anything.
type Labels = SmallVec<[Game; 24]>;
type Options = SmallVec<[Game; 24]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape<const W: usize> {
    edges: Set<W>,
    /// The vertices off the ground.
    inner: Set<W>,
}

struct Entry<const W: usize> {
    shape: Shape<W>,
    /// Where the labels of its inner vertices start in the pool.
    labels: u32,
    value: Game,
}

struct Expander<const W: usize, N> {
    frame: Frame<W>,
    mountains: Memory<W, N>,
    memo: HashTable<Entry<W>>,
    pool: Vec<Game>,
    on_edges: FxHashMap<(Colour, Game), Game>,
    memory: Reservation,
}

impl Build for dyn Engine {
    fn build<const W: usize, N: Number>(frame: Frame<W>, context: &Context) -> Box<dyn Engine> {
        let (mountains, memory) = (Memory::<W, N>::new(context), context.budget.reservation());
        Box::new(Expander {
            frame,
            mountains,
            memo: HashTable::new(),
            pool: Vec::new(),
            on_edges: FxHashMap::default(),
            memory,
        })
    }
}

impl<const W: usize, N: Number> Engine for Expander<W, N> {
    fn value(
        &mut self,
        labels: &[Game],
        cut: Option<usize>,
        arena: &mut Arena,
        context: &Context,
    ) -> Result<Game, Halt> {
        let edges = self.frame.all() - cut.map_or(Set::EMPTY, Set::of);
        let mut walk = Walk { tables: self, arena, context, tally: Tally::default(), blocks: 0 };
        let value = walk.position(edges, Set::of(0), &mut Labels::from_slice(labels));
        context.record(&walk.tally);
        value
    }
}

struct Walk<'a, const W: usize, N> {
    tables: &'a mut Expander<W, N>,
    arena: &'a mut Arena,
    context: &'a Context,
    tally: Tally,
    blocks: u64,
}

impl<const W: usize, N: Number> Walk<'_, W, N> {
    /// The value of what stands of these edges, none of which is a loop at the ground. Spoils the labels.
    fn position(&mut self, edges: Set<W>, ground: Set<W>, labels: &mut Labels) -> Result<Game, Halt> {
        let mut total = Game::ZERO;
        for piece in self.tables.frame.pieces(edges, ground) {
            let value = match (piece.edges.only(), piece.inner.first()) {
                (Some(edge), Some(top)) => self.on_edge(self.tables.frame.colour(edge), labels[top])?,
                _ => self.block(
                    Shape { edges: piece.edges, inner: piece.inner },
                    piece.root.map_or(ground, Set::of),
                    labels,
                )?,
            };
            let load = piece.root.map_or(&mut total, |root| &mut labels[root]);
            *load = self.arena.add(*load, value)?;
        }
        Ok(total)
    }

    fn on_edge(&mut self, colour: Colour, load: Game) -> Result<Game, Halt> {
        if let Some(&known) = self.tables.on_edges.get(&(colour, load)) {
            return Ok(known);
        }
        let value = self.arena.ordinal_chain(&[colour], load)?;
        self.tables.on_edges.insert((colour, load), value);
        Ok(value)
    }

    fn block(&mut self, shape: Shape<W>, ground: Set<W>, labels: &Labels) -> Result<Game, Halt> {
        let own: Labels = shape.inner.into_iter().map(|vertex| labels[vertex]).collect();
        let hash_of = |shape: &Shape<W>, labels: &[Game]| FxBuildHasher.hash_one((shape, labels));
        let (hash, pool) = (hash_of(&shape, &own), &self.tables.pool);
        let same = |entry: &Entry<W>| entry.shape == shape && pool[entry.labels as usize..].starts_with(&own);
        if let Some(entry) = self.tables.memo.find(hash, same) {
            self.tally[Technique::Table as usize] += 1;
            return Ok(entry.value);
        }
        self.make_room()?;
        let value = with_stack(|| self.unknown_block(shape, ground, labels))?;
        let Expander { memo, pool, .. } = self.tables;
        let entry = Entry { shape, labels: pool.len() as u32, value };
        pool.extend_from_slice(&own);
        memo.insert_unique(hash, entry, |entry| {
            hash_of(&entry.shape, &pool[entry.labels as usize..][..entry.shape.inner.len()])
        });
        Ok(value)
    }

    /// Counts a block. A memo that is out of memory keeps only its larger blocks, which cost the most.
    fn make_room(&mut self) -> Result<(), Halt> {
        self.blocks += (W * W) as u64;
        if self.blocks < BLOCKS_PER_CHECK {
            return Ok(());
        }
        self.context.budget.spend(16 * std::mem::take(&mut self.blocks))?;
        let Expander { memo, pool, on_edges, memory, .. } = self.tables;
        // The table needs room to double.
        let bytes = 4 * memo.len() * size_of::<Entry<W>>() + 2 * size_of_val(&pool[..]) + 32 * on_edges.len();
        if bytes > self.context.budget.memory_limit() / 4 * 3
            || pool.len() > 1 << 31
            || memory.resize(bytes).is_err()
        {
            let mean = memo.iter().map(|entry| entry.shape.edges.len()).sum::<usize>() / memo.len().max(1);
            let old = std::mem::take(pool);
            memo.retain(|entry| {
                let (kept, start) = (entry.shape.edges.len() > mean, entry.labels as usize);
                entry.labels = pool.len() as u32;
                pool.extend_from_slice(&old[start..][..if kept { entry.shape.inner.len() } else { 0 }]);
                kept
            });
            on_edges.clear();
        }
        Ok(())
    }

    fn unknown_block(&mut self, shape: Shape<W>, ground: Set<W>, labels: &Labels) -> Result<Game, Halt> {
        let frame = &self.tables.frame;
        let purple = shape.edges - frame.green();
        if purple.is_empty()
            && self.context.uses(Technique::Fusion)
            && let Some(stars) = shape
                .inner
                .into_iter()
                .try_fold(0, |sum, vertex| Some(sum ^ self.arena.as_nimber(labels[vertex])?))
        {
            self.tally[Technique::Fusion as usize] += 1;
            return Ok(self.arena.nimber(stars ^ (shape.edges.len() as u64 & 1)));
        }
        let (vertices, mountain) = frame.flood(ground, purple);
        if mountain.is_empty() || !self.context.uses(Technique::Mountain) {
            return self.expand(shape, ground, labels);
        }
        self.tally[Technique::Mountain as usize] += 1;
        let loops = frame.within(vertices) & (shape.edges - mountain);
        let mut total = self.arena.nimber(loops.len() as u64 & 1);
        let mut numbers = SmallVec::<[(usize, N); 8]>::new();
        for vertex in (vertices - ground).into_iter().filter(|&vertex| labels[vertex] != Game::ZERO) {
            let number = self.arena.stop(labels[vertex], Player::Blue).clone();
            numbers.push((vertex, N::from_dyadic(&number).ok_or(Halt::Overflow)?));
            let minus = self.arena.number(&-&number);
            let small = self.arena.add(labels[vertex], minus)?;
            total = self.arena.add(total, small)?;
        }
        if !N::can_add(numbers.iter().map(|(_, number)| number)) {
            return Err(Halt::Overflow);
        }
        let Expander { frame, mountains, .. } = self.tables;
        let number = run(mountains, self.context, |memory, meter| {
            Worker::new(frame, memory, meter).total(mountain, ground, numbers.iter().cloned())
        })?;
        let jungle = self.position(shape.edges - mountain - loops, vertices, &mut labels.clone())?;
        let (number, small) = (self.arena.number(&number.to_dyadic()), self.arena.add(total, jungle)?);
        Ok(self.arena.add(number, small)?)
    }

    fn expand(&mut self, shape: Shape<W>, ground: Set<W>, labels: &Labels) -> Result<Game, Halt> {
        let mut sides = [Options::new(), Options::new()];
        let mut offer = |colour: Colour, option: Game| {
            for player in Player::BOTH.into_iter().filter(|&player| colour.allows(player)) {
                if !sides[player as usize].contains(&option) {
                    sides[player as usize].push(option);
                }
            }
        };
        for edge in self.cuts(shape) {
            let option = self.position(shape.edges - Set::of(edge), ground, &mut labels.clone())?;
            offer(self.tables.frame.colour(edge), option);
        }
        let mut moved = labels.clone();
        for vertex in shape.inner.into_iter().filter(|&vertex| labels[vertex] != Game::ZERO) {
            for player in Player::BOTH {
                for option in Options::from_slice(self.arena.options(labels[vertex], player)?) {
                    moved[vertex] = option;
                    offer(player.colour(), self.block(shape, ground, &moved)?);
                }
            }
            moved[vertex] = labels[vertex];
        }
        Ok(self.arena.game(&sides[0], &sides[1])?)
    }

    /// The edges whose cuts may matter.
    fn cuts(&mut self, shape: Shape<W>) -> Set<W> {
        let frame = &self.tables.frame;
        let distinct =
            if self.context.uses(Technique::Symmetry) { frame.distinct(shape.edges) } else { shape.edges };
        let cuts = if self.context.uses(Technique::Dominance) {
            distinct - frame.beside_green(shape.edges)
        } else {
            distinct
        };
        self.tally[Technique::Symmetry as usize] += (shape.edges - distinct).len() as u64;
        self.tally[Technique::Dominance as usize] += (distinct - cuts).len() as u64;
        cuts
    }
}
