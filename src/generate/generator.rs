//! Random numbers that grow with a size.

use std::ops::{Deref, DerefMut, RangeInclusive};
use std::{array, env, process};

use rustc_hash::FxHashSet;

use super::near_misses::high_bits;
use crate::math::random::{ends, narrow, Integer, Rng};

const LARGEST: u32 = 100;
/// How many seeds share out the choices made in turn. The hidden tests have so many at full size.
const ROUND: u64 = 20;

/// A seeded [`Rng`], whose methods it has too, with a size from 1 to 100 that scales ranges.
///
/// Methods that take a range panic if it is empty.
#[derive(Clone, Debug)]
pub struct Generator {
    rng: Rng,
    size: u32,
    seed: u64,
    /// How many choices have been made in turn.
    turns: u64,
}

impl Generator {
    /// The generator for the program's arguments, `SEED SIZE`.
    ///
    /// On any other arguments it prints the usage and exits with code 2.
    pub fn from_args() -> Self {
        let words = env::args_os().skip(1);
        let numbers: Vec<Option<u64>> = words.map(|word| word.to_str()?.parse().ok()).collect();
        let [Some(seed), Some(size @ 1..=100)] = numbers[..] else {
            eprintln!(
                "usage: gen SEED SIZE, with SEED from 0 and SIZE from 1 (tiny) to 100 (largest)"
            );
            process::exit(2);
        };
        Self::new(seed, size as u32)
    }

    /// The generator for `seed` and `size`.
    ///
    /// # Panics
    ///
    /// If `size` is not in `1..=100`.
    #[track_caller]
    pub fn new(seed: u64, size: u32) -> Self {
        assert!(
            (1..=LARGEST).contains(&size),
            "the size {size} is not in 1..=100"
        );
        Self {
            rng: Rng::new(seed),
            size,
            seed,
            turns: 0,
        }
    }

    /// The size, from 1 to 100.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Whether the size is 100, which asks for the largest input allowed.
    pub fn is_largest(&self) -> bool {
        self.size == LARGEST
    }

    /// The part of `limits` nearest 0 that this size allows.
    ///
    /// It reaches 2 or 3 steps at size 1, and at most `size + 2` up to size 20, so brute forces
    /// keep up. Then it grows ever faster, and at size 100 it is all of `limits`.
    #[track_caller]
    pub fn scale<T: Integer>(&self, limits: RangeInclusive<T>) -> RangeInclusive<T> {
        let (low, high) = ends(limits);
        let centre = 0.clamp(low, high);
        narrow(centre - self.reach(centre - low))..=narrow(centre + self.reach(high - centre))
    }

    /// A number that decides how heavy the input is, such as a length. It lies in the scaled
    /// `limits` and is their top half of the time; at size 100, always.
    #[track_caller]
    pub fn count<T: Integer>(&mut self, limits: RangeInclusive<T>) -> T {
        let scaled = self.scale(limits);
        if self.is_largest() || self.chance(0.5) {
            *scaled.end()
        } else {
            self.range(scaled)
        }
    }

    /// An [`edgy`](Self::edgy) member of the scaled `limits`.
    #[track_caller]
    pub fn value<T: Integer>(&mut self, limits: RangeInclusive<T>) -> T {
        let scaled = self.scale(limits);
        self.edgy(scaled)
    }

    /// A member of the scaled `limits` that is as likely to have few digits as many. It suits a
    /// parameter that matters only when it is far below the other numbers.
    #[track_caller]
    pub fn magnitude(&mut self, limits: RangeInclusive<u64>) -> u64 {
        let (low, high) = self.scale(limits).into_inner();
        let width = high - low;
        let dropped_bits = self.range(0..=width.max(1).ilog2());
        self.edgy(low..=low + (width >> dropped_bits))
    }

    /// One of `items`, like [`pick`](Rng::pick), but none is left out by bad luck.
    ///
    /// The seeds 1 to 20 share the items out evenly, as do 21 to 40 and so on, if each has made as
    /// many such choices before this one. Use it for the special cases of a problem.
    #[track_caller]
    pub fn in_turn<T: Clone>(&mut self, items: &[T]) -> T {
        assert!(!items.is_empty(), "there is nothing to choose from");
        items[self.turn(items.len())].clone()
    }

    /// A number below `count`, in turn. Each choice deals the seeds of a round anew, so that two
    /// choices do not go in step: this is Latin hypercube sampling.
    pub(super) fn turn(&mut self, count: usize) -> usize {
        let index = self.seed.wrapping_sub(1);
        let first = index - index % ROUND;
        let mut places: [u64; ROUND as usize] = array::from_fn(|place| place as u64);
        Rng::new(first.rotate_left(32) ^ self.turns).shuffle(&mut places);
        self.turns += 1;
        (first.wrapping_add(places[(index - first) as usize]) % count as u64) as usize
    }

    /// Overwrites half of `parts` with copies of the others, and shuffles them. In normal play the
    /// second player then wins by copying each move, unless an odd part is left over.
    pub fn pair_up<T: Clone>(&mut self, parts: &mut [T]) {
        let (kept, copies) = parts.split_at_mut(parts.len().div_ceil(2));
        copies.clone_from_slice(&kept[..copies.len()]);
        self.shuffle(parts);
    }

    /// `count` members of the scaled `limits`. Most lists are [`edgy`](Self::edgy). Some repeat a
    /// few values, stay near the top or at it, or have high bits only.
    #[track_caller]
    pub fn values<T: Integer>(&mut self, count: usize, limits: RangeInclusive<T>) -> Vec<T> {
        let scaled = self.scale(limits);
        let (low, high) = ends(scaled.clone());
        let few = [(); 3].map(|()| self.edgy(scaled.clone()));
        let style = self.turn(10);
        let draw = |_| match style {
            0 => self.pick(&few),
            1 => narrow(self.range(high - (high - low) / 8..=high)),
            2 => narrow(self.range(low.max(high - 1)..=high)),
            3 => narrow(high_bits(self.range(low..=high), high).max(low)),
            _ => self.edgy(scaled.clone()),
        };
        (0..count).map(draw).collect()
    }

    /// A member of `range`, which is not scaled. One time in four it is an edge case: an end, 0, a
    /// power of two, or a neighbour of one of these.
    #[track_caller]
    pub fn edgy<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        if self.chance(0.75) {
            return self.range(range);
        }
        let (low, high) = ends(range);
        let power = 1 << self.range(0..=high.max(1).ilog2());
        let edge = self.pick(&[low, high, high, 0, power]) + self.pick(&[-1, 0, 0, 1]);
        narrow(edge.clamp(low, high))
    }

    /// `count` different members of `range`, which is not scaled, in random order. O(count).
    ///
    /// # Panics
    ///
    /// If the range has fewer.
    #[track_caller]
    pub fn distinct<T: Integer>(&mut self, count: usize, range: RangeInclusive<T>) -> Vec<T> {
        let (low, high) = ends(range);
        let first_top = high + 1 - count as i128;
        assert!(
            first_top >= low,
            "{low}..={high} has fewer than {count} members"
        );
        // Floyd's sampling: a repeated draw takes the newest candidate in its place.
        let mut taken = FxHashSet::default();
        let draw = |top| {
            let drawn = self.range(low..=top);
            let value = if taken.contains(&drawn) { top } else { drawn };
            taken.insert(value);
            narrow(value)
        };
        let mut values: Vec<T> = (first_top..=high).map(draw).collect();
        self.shuffle(&mut values);
        values
    }

    /// `length` characters of `alphabet`. Repeat a character there to make it likelier.
    #[track_caller]
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let alphabet: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&alphabet)).collect()
    }

    /// How much of `width` this size allows.
    fn reach(&self, width: i128) -> i128 {
        let size = i128::from(self.size);
        let steady = 2 + size.min(width * size / 100);
        let withheld_bits = (width + 1).ilog2() * (LARGEST.pow(2) - self.size.pow(2));
        let steep = width >> withheld_bits.div_ceil(LARGEST.pow(2));
        steady.max(steep).min(width)
    }
}

impl Deref for Generator {
    type Target = Rng;

    fn deref(&self) -> &Rng {
        &self.rng
    }
}

impl DerefMut for Generator {
    fn deref_mut(&mut self) -> &mut Rng {
        &mut self.rng
    }
}
