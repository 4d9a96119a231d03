//! The notation of every game whose position is a list of heaps.

use super::text::{Word, number};
use super::{changes, heap_moves, heaps};
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation};
use crate::games::scene::{Heaps, Scene};

pub(in crate::games) const SEVERAL_HEAPS_HELP: &str =
    "`2 from 1` takes 2 from heap 1, and `2 from 1, 4 from 2` lowers two heaps";

/// A game on heaps. This gives it a [`Notation`].
pub(in crate::games) trait OnHeaps: Answers<Position: HeapList> {
    const MOVE_HELP: &str = "`2 from 1` takes 2 from heap 1, and `1 to 3` lowers heap 1 to 3";

    /// How heaps of these sizes look.
    fn look(sizes: &[u64]) -> Heaps {
        Heaps::of_stones(sizes)
    }
}

/// A position that is some heaps.
pub(in crate::games) trait HeapList: Sized {
    fn read(words: &[&str]) -> Read<Self>;
    fn of(heaps: Vec<u64>) -> Option<Self>;
    fn heaps(&self) -> Vec<u64>;
}

impl HeapList for Vec<u64> {
    fn read(words: &[&str]) -> Read<Self> {
        heaps::read(words)
    }

    fn of(heaps: Vec<u64>) -> Option<Self> {
        Some(heaps)
    }

    fn heaps(&self) -> Vec<u64> {
        self.clone()
    }
}

impl HeapList for (u64, u64) {
    fn read(words: &[&str]) -> Read<Self> {
        match words {
            [a, b] => Ok((number(a)?, number(b)?)),
            _ => Err(format!("expected 2 numbers, not {}", words.len())),
        }
    }

    fn of(heaps: Vec<u64>) -> Option<Self> {
        <[u64; 2]>::try_from(heaps).ok().map(Self::from)
    }

    fn heaps(&self) -> Vec<u64> {
        vec![self.0, self.1]
    }
}

impl<G: OnHeaps> Notation for G {
    fn read(&self, words: &[&str]) -> Read<G::Position> {
        HeapList::read(words)
    }

    fn write(&self, position: &G::Position) -> Vec<Word> {
        heaps::write(&position.heaps())
    }

    fn draw(&self, position: &G::Position) -> Vec<String> {
        heap_moves::draw(&position.heaps())
    }

    fn scene(&self, position: &G::Position) -> Option<Scene> {
        G::look(&position.heaps()).scene()
    }

    fn read_move(&self, from: &G::Position, text: &str) -> Read<G::Position> {
        heap_moves::read(&from.heaps(), text, |left| {
            HeapList::of(left).filter(|to| self.is_move(from, to))
        })
    }

    fn write_move(&self, from: &G::Position, to: &G::Position) -> String {
        changes::write("heap", &from.heaps(), &to.heaps())
    }

    fn move_help(&self, _: &G::Position) -> &'static str {
        G::MOVE_HELP
    }

    fn size(&self, position: &G::Position) -> u128 {
        heaps::total(&position.heaps())
    }

    fn move_cost(&self, position: &G::Position) -> u64 {
        heaps::move_cost(&position.heaps())
    }
}
