//! The values of all the red-blue colourings of one small skeleton, by the simplicity rule.
//!
//! The colourings of `n` edges have `4^n` followers between them, but only `3^n` different ones, since an edge is
//! blue, red or gone. One table of those costs `1.5^n` entries for each colouring.

use hackenbush::Dyadic;

use crate::palette::Split;
use crate::skeleton::Skeleton;

const MAX_BUNDLES: usize = 13;
const MAX_ENTRIES: usize = 3usize.pow(MAX_BUNDLES as u32);
/// Binary places, and the most edges. A picture of `n` edges needs `n - 1`, so the last bit can mark a known entry.
const PLACES: usize = 24;
const ONE: i32 = 1 << PLACES;
const NO_OPTION: i32 = 1 << 30;

/// How many blue and red edges each bundle has left.
type Counts = [[u8; 2]; MAX_BUNDLES];

pub(crate) struct Table {
    ends: Vec<[u8; 2]>,
    /// What each bundle's [`code`] is multiplied by in an entry's index.
    strides: Vec<usize>,
    /// For each set of bundles, those that stand, once they are known.
    standing: Vec<Option<u16>>,
    values: Vec<i32>,
}

/// Numbers the pairs from 0, by their totals.
#[inline]
fn code([blue, red]: [u8; 2]) -> usize {
    let total = usize::from(blue + red);
    total * (total + 1) / 2 + usize::from(red)
}

#[inline]
fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// The simplest number strictly between the two.
fn simplest(low: i32, high: i32) -> i32 {
    let whole = (low | (ONE - 1)) + 1;
    if high <= 0 {
        -simplest(-high, -low)
    } else if low < 0 {
        0
    } else if whole < high {
        whole
    } else {
        (high - 1) & -(1 << (low ^ (high - 1)).ilog2())
    }
}

impl Table {
    /// `None` if the skeleton is too large.
    pub(crate) fn new(skeleton: &Skeleton) -> Option<Table> {
        let (mut ends, mut strides, mut entries) = (Vec::new(), Vec::new(), 1);
        for bundle in skeleton.bundles() {
            ends.push(bundle[0]);
            strides.push(entries);
            entries *= code([0, bundle.len() as u8]) + 1;
            if entries > MAX_ENTRIES || skeleton.edges.len() > PLACES {
                return None;
            }
        }
        Some(Table { standing: vec![None; 1 << ends.len()], ends, strides, values: vec![0; entries] })
    }

    pub(crate) fn value(&mut self, splits: &[Split]) -> Dyadic {
        let mut counts = Counts::default();
        counts.iter_mut().zip(splits).for_each(|(count, &[blue, red, _])| *count = [blue, red]);
        let all = (1 << splits.len()) - 1;
        Dyadic::new(self.solve(self.index(all, &counts), all, &mut counts).into(), PLACES)
    }

    #[inline]
    fn index(&self, bundles: u16, counts: &Counts) -> usize {
        members(bundles).map(|bundle| code(counts[bundle]) * self.strides[bundle]).sum()
    }

    /// The counts of bundles that are not `present` mean nothing.
    fn solve(&mut self, index: usize, present: u16, counts: &mut Counts) -> i32 {
        let mut best = [-NO_OPTION; 2];
        for bundle in members(present) {
            let before = counts[bundle];
            for (player, sign) in [(0, 1), (1, -1)].into_iter().filter(|&(player, _)| before[player] > 0) {
                counts[bundle][player] -= 1;
                let (mut option, mut left) = (index, present);
                option -= (code(before) - code(counts[bundle])) * self.strides[bundle];
                if counts[bundle] == [0, 0] {
                    left = self.standing(present & !(1 << bundle));
                    option -= self.index(present & !left & !(1 << bundle), counts);
                }
                let value = match self.values[option] {
                    0 => self.solve(option, left, counts),
                    known => known & !1,
                };
                best[player] = best[player].max(sign * value);
                counts[bundle] = before;
            }
        }
        let value = simplest(best[0], -best[1]);
        self.values[index] = value | 1;
        value
    }

    #[inline]
    fn standing(&mut self, bundles: u16) -> u16 {
        *self.standing[usize::from(bundles)].get_or_insert_with(|| {
            let (mut reached, mut standing) = (1u16, 0);
            let ends = |bundle: usize| 1 << self.ends[bundle][0] | 1 << self.ends[bundle][1];
            while let Some(next) = members(bundles & !standing).find(|&bundle| ends(bundle) & reached != 0) {
                (reached, standing) = (reached | ends(next), standing | 1 << next);
            }
            standing
        })
    }
}

#[cfg(test)]
mod tests {
    use hackenbush::Value;
    use hackenbush_testkit::{Naive, Palette, Shape, picture};

    use super::*;

    #[test]
    fn one_table_agrees_with_the_naive_solver_on_many_colourings() {
        for (seed, shape) in (0..12).flat_map(|seed| Shape::ALL.map(|shape| (seed, shape))) {
            let edges = picture(shape, Palette::Green, 2 + seed as usize, seed);
            let ends: Vec<[u32; 2]> = edges.iter().map(|&(from, to, _)| [from, to]).collect();
            let (skeleton, mut random) =
                (Skeleton::standing(&ends, 0).unwrap(), fastrand::Rng::with_seed(seed));
            let Some(mut table) = Table::new(&skeleton) else {
                assert!(edges.len() > MAX_BUNDLES);
                continue;
            };
            for _ in 0..8 {
                let (mut coloured, mut splits) = (Vec::new(), Vec::new());
                for bundle in skeleton.bundles() {
                    splits.push([0; 3]);
                    for &[from, to] in bundle {
                        let player = hackenbush::Player::BOTH[random.usize(..2)];
                        splits.last_mut().unwrap()[player as usize] += 1;
                        coloured.push((from.into(), to.into(), player.colour()));
                    }
                }
                assert_eq!(Value::from(table.value(&splits)), Naive::new(&coloured).value(), "{coloured:?}");
            }
        }
    }

    #[test]
    fn the_most_edges_fit_the_numbers() {
        let lollipop = |loops| Skeleton { edges: [vec![[1, 0]], vec![[1, 1]; loops]].concat() };
        let mut table = Table::new(&lollipop(23)).unwrap();
        assert_eq!(table.value(&[[1, 0, 0], [0, 23, 0]]), Dyadic::new(1, 23));
        assert_eq!(table.value(&[[0, 1, 0], [23, 0, 0]]), Dyadic::new(-1, 23));
        assert_eq!(table.value(&[[0, 1, 0], [0, 23, 0]]), Dyadic::new(-24, 0));
        assert!(Table::new(&lollipop(24)).is_none());
    }
}
