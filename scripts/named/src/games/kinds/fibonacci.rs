//! Fibonacci Nim.

use snippets::Play;
use snippets::games::fibonacci_nim::{self, FibonacciNim, Position};
use snippets::math::zeckendorf;

use crate::games::entry::{Abilities, Entry, OneHeap};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation, if_legal};
use crate::games::notation::text::{Word, joined};
use crate::games::notation::{changes, heaps};
use crate::games::reasons::MOST_LISTED;
use crate::games::scene::{Gauge, Heaps, Scene};

/// It takes quadratic time.
const TABLE: OneHeap = OneHeap::Together {
    table: fibonacci_nim::grundy_table,
    limit: 20_000,
};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "fibonacci",
    position: "a heap, and the most that may be taken: all but one if left out",
    rule: "take at most twice what the last move took",
    example: "fibonacci 20",
    abilities: Abilities {
        one_heap: Some(TABLE),
        ..Abilities::HEAP
    },
    build: |_| built(FibonacciNim),
}];

impl Answers for FibonacciNim {
    fn reason(&self, &(heap, limit): &Position, play: Play, _: u64) -> Option<String> {
        let (heap, subject) = match play {
            Play::Normal => (heap, "the heap"),
            Play::Misere => (heap - 1, "all but the last object"),
        };
        let terms = zeckendorf(heap);
        let (smallest, skipped) = (*terms.last()?, terms.len().saturating_sub(MOST_LISTED));
        let sum =
            if skipped > 0 { "... + " } else { "" }.to_owned() + &joined(&terms[skipped..], " + ");
        let side = if smallest <= limit { "within" } else { "past" };
        Some(format!(
            "{subject} is {sum} in Fibonacci numbers, and the smallest is {side} the limit of {limit}"
        ))
    }
}

impl Notation for FibonacciNim {
    fn read(&self, words: &[&str]) -> Read<Position> {
        match heaps::read(words)?[..] {
            [heap] => Ok((heap, heap.saturating_sub(1))),
            [heap, limit] => Ok((heap, limit)),
            _ => Err(format!("expected one or two numbers, not {}", words.len())),
        }
    }

    fn write(&self, &(heap, limit): &Position) -> Vec<Word> {
        heaps::write(&[heap, limit])
    }

    fn draw(&self, &(heap, limit): &Position) -> Vec<String> {
        vec![
            format!("heap:  {}", heaps::objects(heap)),
            format!("limit: {limit}"),
        ]
    }

    fn scene(&self, &(heap, limit): &Position) -> Option<Scene> {
        let gauge = Some(Gauge::Limit(limit.to_string()));
        Heaps {
            gauge,
            ..Heaps::of_stones(&[heap])
        }
        .scene()
    }

    fn read_move(&self, &(heap, limit): &Position, text: &str) -> Read<Position> {
        let next = changes::read("heap", &[heap], text, |changes| {
            match changes::applied(&[heap], changes)[..] {
                [left] => Some((left, (heap - left).saturating_mul(2))),
                _ => None,
            }
        })?;
        if_legal(self, &(heap, limit), next, format!("the limit is {limit}"))
    }

    fn write_move(&self, from: &Position, to: &Position) -> String {
        format!("take {}", from.0 - to.0)
    }

    fn move_help(&self, _: &Position) -> &'static str {
        "`2` takes 2"
    }

    fn size(&self, &(heap, _): &Position) -> u128 {
        heap.into()
    }

    fn move_cost(&self, &(heap, limit): &Position) -> u64 {
        heaps::move_cost(&[heap, limit])
    }
}
