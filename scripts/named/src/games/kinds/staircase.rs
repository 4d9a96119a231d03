//! Staircase Nim.

use snippets::Play;
use snippets::game::Game;
use snippets::games::staircase::Staircase;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation};
use crate::games::notation::text::Word;
use crate::games::notation::{changes, heaps};
use crate::games::reasons::{binary_columns, sum_reason};
use crate::games::scene::{Arrangement, HeapKind, Heaps, Piece, Scene};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "staircase",
    position: "the coins on each step, from step 1 up",
    rule: "move any number of coins one step down; from step 1 they leave the game",
    example: "staircase 3 2 1",
    abilities: Abilities::HEAPS,
    build: |_| built(Staircase),
}];

impl Answers for Staircase {
    fn reason(&self, steps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let sum = "the nim-sum of the odd steps";
        (play == Play::Normal).then(|| sum_reason(sum, "step", &odd_steps(steps), play))
    }

    fn working(&self, steps: &Vec<u64>) -> Vec<String> {
        binary_columns(&odd_steps(steps))
    }
}

impl Notation for Staircase {
    fn read(&self, words: &[&str]) -> Read<Vec<u64>> {
        let steps = heaps::read(words)?;
        if heaps::total(&steps) > u64::MAX.into() {
            return Err(
                "the limit is 2^64 - 1 coins in all, as they can meet on one step".to_owned(),
            );
        }
        Ok(steps)
    }

    fn write(&self, steps: &Vec<u64>) -> Vec<Word> {
        heaps::write(steps)
    }

    fn draw(&self, steps: &Vec<u64>) -> Vec<String> {
        heaps::draw("step", steps).into_iter().rev().collect()
    }

    fn scene(&self, steps: &Vec<u64>) -> Option<Scene> {
        Heaps {
            arrangement: Arrangement::Stairs,
            ..Heaps::of(Piece::Stone, HeapKind::Step, steps)
        }
        .scene()
    }

    fn read_move(&self, steps: &Vec<u64>, text: &str) -> Read<Vec<u64>> {
        changes::read("step", steps, text, |changes| {
            let mut next = changes::applied(steps, changes);
            if let Some(below) = next[..changes[0].heap].last_mut() {
                *below += changes[0].taken;
            }
            self.is_move(steps, &next).then_some(next)
        })
    }

    fn write_move(&self, from: &Vec<u64>, to: &Vec<u64>) -> String {
        let step = (0..from.len()).find(|&step| to[step] < from[step]);
        let step = step.expect("a move lowers a step");
        format!("move {} from step {}", from[step] - to[step], step + 1)
    }

    fn move_help(&self, _: &Vec<u64>) -> &'static str {
        "`2 from 3` moves 2 coins down from step 3"
    }

    fn size(&self, steps: &Vec<u64>) -> u128 {
        (1..)
            .zip(steps)
            .map(|(height, &coins)| height * u128::from(coins))
            .sum()
    }

    fn move_cost(&self, steps: &Vec<u64>) -> u64 {
        heaps::move_cost(steps)
    }
}

fn odd_steps(steps: &[u64]) -> Vec<u64> {
    steps.iter().copied().step_by(2).collect()
}
