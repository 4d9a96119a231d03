//! Fibonacci Nim.

use snippets::games::fibonacci_nim;
use snippets::math::zeckendorf;
use snippets::{Grundy, Play};

use super::nim::MOST_LISTED;
use crate::games::Word;
use crate::games::name::{Entry, built};
use crate::games::notation::{changes, heaps, joined};
use crate::games::rules::{Notation, Read, Rules, Solved};

/// An entry of the table of values costs so much less than a move of a search.
const ENTRIES_PER_MOVE: u64 = 8;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "fibonacci",
    position: "a heap, and the most that may be taken: all but one if left out",
    rule: "take at most twice what the last move took",
    example: "fibonacci 20",
    build: |_| built(Fibonacci),
}];

struct Fibonacci;

/// The heap, and the most that the next move may take.
type State = (u64, u64);

impl Rules for Fibonacci {
    type State = State;

    fn moves(&self, &(heap, limit): &State, visit: &mut dyn FnMut(State)) {
        fibonacci_nim::moves(heap, limit, visit);
    }

    fn best_move(&self, &(heap, limit): &State, play: Play, _: u64) -> Solved<Option<State>> {
        Ok(fibonacci_nim::winning_move(heap, limit, play))
    }

    fn best_moves(&self, &(heap, limit): &State, play: Play, _: u64) -> Solved<Vec<State>> {
        Ok(fibonacci_nim::winning_moves(heap, limit, play))
    }

    fn grundy(&self, &(heap, limit): &State, budget: u64) -> Option<Grundy> {
        fibonacci_nim::grundy(heap, limit, budget * ENTRIES_PER_MOVE).ok()
    }

    fn reason(&self, &(heap, limit): &State, play: Play, _: u64) -> Option<String> {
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

impl Notation for Fibonacci {
    fn read(&self, words: &[&str]) -> Read<State> {
        match heaps::read(words)?[..] {
            [heap] => Ok((heap, heap.saturating_sub(1))),
            [heap, limit] => Ok((heap, limit)),
            _ => Err(format!("expected one or two numbers, not {}", words.len())),
        }
    }

    fn write(&self, &(heap, limit): &State) -> Vec<Word> {
        heaps::write(&[heap, limit])
    }

    fn draw(&self, &(heap, limit): &State) -> Vec<String> {
        vec![
            format!("heap:  {}", heaps::objects(heap)),
            format!("limit: {limit}"),
        ]
    }

    fn read_move(&self, &(heap, limit): &State, text: &str) -> Read<State> {
        let taken = changes::read("heap", &[heap], text, heaps::lowers_one)?[0].taken;
        if taken > limit {
            return Err(format!("the limit is {limit}"));
        }
        Ok((heap - taken, taken.saturating_mul(2)))
    }

    fn write_move(&self, from: &State, to: &State) -> String {
        format!("take {}", from.0 - to.0)
    }

    fn move_help(&self, _: &State) -> &'static str {
        "`2` takes 2"
    }

    fn size(&self, &(heap, _): &State) -> u128 {
        heap.into()
    }

    fn move_cost(&self, &(heap, limit): &State) -> u64 {
        heaps::move_cost(&[heap, limit])
    }
}
