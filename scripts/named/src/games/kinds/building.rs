//! Building Nim.

use snippets::Play;
use snippets::games::building::{BuildingNim, Position};
use snippets::games::nim::Nim;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::AnyGame;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation};
use crate::games::notation::heaps;
use crate::games::notation::text::{Word, move_numbers, not_a_move, number};
use crate::games::scene::{Gauge, Heaps, Scene};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "building:TOKENS",
    position: "the heaps so far, such as 0 0 0 at the start",
    rule: "put one token on a heap until TOKENS are down, and then play Nim",
    example: "building:8 0 0 0",
    abilities: Abilities::HEAP,
    build: |parameters| {
        let tokens = number(parameters[0])?;
        Ok(AnyGame::new(BuildingNim, move |(heaps, _)| {
            start(heaps, tokens)
        }))
    },
}];

/// The position in which `heaps` are what has been put down of all the `tokens`.
fn start(heaps: Vec<u64>, tokens: u64) -> Read<Position> {
    let left = heaps
        .iter()
        .try_fold(tokens, |left, &size| left.checked_sub(size));
    let left = left.ok_or_else(|| format!("the heaps hold more than the {tokens} tokens"))?;
    Ok((heaps, left))
}

impl Answers for BuildingNim {
    fn reason(&self, (heaps, left): &Position, play: Play, budget: u64) -> Option<String> {
        match (left, play) {
            (0, _) => Nim.reason(heaps, play, budget),
            (_, Play::Normal) if (heaps::total(heaps) + u128::from(*left)) % 2 == 1 => Some(
                "an odd number of tokens never has a nim-sum of 0, so whoever opens the Nim wins"
                    .to_owned(),
            ),
            _ => None,
        }
    }

    fn working(&self, (heaps, left): &Position) -> Vec<String> {
        if *left == 0 {
            Nim.working(heaps)
        } else {
            Vec::new()
        }
    }

    fn renamed(&self, (_, left): &Position) -> Option<String> {
        (*left == 0).then(|| "nim".to_owned())
    }
}

impl Notation for BuildingNim {
    fn read(&self, words: &[&str]) -> Read<Position> {
        Ok((heaps::read(words)?, 0))
    }

    fn write(&self, (heaps, _): &Position) -> Vec<Word> {
        heaps::write(heaps)
    }

    fn draw(&self, (heaps, left): &Position) -> Vec<String> {
        let to_place = (*left > 0).then(|| format!("to put: {}", heaps::objects(*left)));
        Nim.draw(heaps).into_iter().chain(to_place).collect()
    }

    fn scene(&self, (heaps, left): &Position) -> Option<Scene> {
        let gauge = (*left > 0).then(|| Gauge::Supply(left.to_string()));
        Heaps {
            gauge,
            ..Heaps::of_stones(heaps)
        }
        .scene()
    }

    fn read_move(&self, (heaps, left): &Position, text: &str) -> Read<Position> {
        if *left == 0 {
            return Ok((Nim.read_move(heaps, text)?, 0));
        }
        let [heap] = move_numbers(text)?[..] else {
            return Err(not_a_move());
        };
        let mut next = heaps.clone();
        next[heaps::index("heap", heaps, heap)?] += 1;
        Ok((next, left - 1))
    }

    fn write_move(&self, (from, left): &Position, (to, _): &Position) -> String {
        match (0..from.len()).find(|&heap| to[heap] > from[heap]) {
            Some(heap) if *left > 0 => format!("put a token on heap {}", heap + 1),
            _ => Nim.write_move(from, to),
        }
    }

    fn move_help(&self, (heaps, left): &Position) -> &'static str {
        match left {
            0 => Nim.move_help(heaps),
            _ => "`2` puts a token on heap 2",
        }
    }

    fn size(&self, (heaps, left): &Position) -> u128 {
        heaps::total(heaps) + 2 * u128::from(*left)
    }

    fn move_cost(&self, (heaps, _): &Position) -> u64 {
        heaps::move_cost(heaps)
    }
}
