//! Coin-turning games.

use std::collections::BTreeSet;

use snippets::games::coins::{self, Rule};
use snippets::{Grundy, Play};

use super::nim::values_reason;
use crate::games::Word;
use crate::games::name::{Entry, MOST_WORDS, built};
use crate::games::notation::{
    MOST_DRAWN, NOT_ALLOWED, grid, heaps, joined, move_words, not_a_move, number, repeated,
};
use crate::games::rules::{Notation, Read, Rules, Solved};
use crate::number::whole_number;

const HEADS: &str = "the places of the heads, from 0";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "coins:turtles",
        position: HEADS,
        rule: "turn a head, and at most one lower coin",
        example: "coins:turtles 0 1 5",
        build: |_| built(Coins(Rule::Turtles)),
    },
    Entry {
        pattern: "coins:mock",
        position: HEADS,
        rule: "turn a head, and at most two lower coins",
        example: "coins:mock 1 2 5",
        build: |_| built(Coins(Rule::MockTurtles)),
    },
    Entry {
        pattern: "coins:ruler",
        position: HEADS,
        rule: "turn a head, and any unbroken run of coins directly below it",
        example: "coins:ruler 1 3 6",
        build: |_| built(Coins(Rule::Ruler)),
    },
    Entry {
        pattern: "coins:twins",
        position: HEADS,
        rule: "turn a head, and exactly one lower coin",
        example: "coins:twins 1 2 5",
        build: |_| built(Coins(Rule::Twins)),
    },
];

/// Its state is the heads, sorted.
struct Coins(Rule);

impl Coins {
    /// `None` where it may not fit.
    fn value(&self, heads: &[u64]) -> Option<Grundy> {
        let fits = self.0 == Rule::Twins || heads.iter().all(|&head| head < 1 << 63);
        fits.then(|| coins::grundy(heads, self.0))
    }

    /// The budget of a search, in which a ruler's move can be as long as its head is high.
    fn search_budget(&self, heads: &[u64], budget: u64) -> u64 {
        match (self.0, heads.last()) {
            (Rule::Ruler, Some(highest)) => budget / (1 + highest / 16),
            _ => budget,
        }
    }
}

impl Rules for Coins {
    type State = Vec<u64>;

    fn moves(&self, heads: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        coins::moves(heads, self.0, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heads: &Vec<u64>, play: Play, budget: u64) -> Solved<Option<Vec<u64>>> {
        let budget = match play {
            // All that it limits here is a ruler's run, and the result must stay a position.
            Play::Normal => MOST_WORDS.saturating_sub(heads.len()) as u64,
            Play::Misere => self.search_budget(heads, budget),
        };
        Ok(coins::winning_move(heads, self.0, play, budget)?)
    }

    fn best_moves(&self, heads: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        let budget = self.search_budget(heads, budget);
        Ok(coins::winning_moves(heads, self.0, play, budget)?)
    }

    fn grundy(&self, heads: &Vec<u64>, _: u64) -> Option<Grundy> {
        self.value(heads)
    }

    fn reason(&self, heads: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let values = heads.iter().map(|&head| self.value(&[head]));
        (play == Play::Normal).then(|| values_reason(values, play))?
    }
}

impl Notation for Coins {
    fn read(&self, words: &[&str]) -> Read<Vec<u64>> {
        let mut heads = words
            .iter()
            .map(|word| number(word))
            .collect::<Read<Vec<_>>>()?;
        heads.sort_unstable();
        match repeated(&heads) {
            Some(head) => Err(format!("coin {head} is given twice")),
            None => Ok(heads),
        }
    }

    fn write(&self, heads: &Vec<u64>) -> Vec<Word> {
        heaps::write(heads)
    }

    fn draw(&self, heads: &Vec<u64>) -> Vec<String> {
        let face = |_, coin| if heads.contains(&coin) { 'H' } else { '.' };
        match heads.last() {
            None => Vec::new(),
            Some(&last) if last <= MOST_DRAWN as u64 => {
                let unlabelled = |line: String| line[2..].to_owned();
                grid(0..=0, 0..=last, face)
                    .into_iter()
                    .map(unlabelled)
                    .collect()
            }
            Some(_) => vec![format!("heads: {}", joined(heads, " "))],
        }
    }

    fn read_move(&self, heads: &Vec<u64>, text: &str) -> Read<Vec<u64>> {
        let turned = turned_coins(text)?;
        let (Some(lowest), Some(highest)) = (turned.first(), turned.last()) else {
            return Err(not_a_move());
        };
        if !heads.contains(highest) {
            return Err(format!(
                "the highest coin must be a head, and {highest} is not"
            ));
        }
        let is_allowed = match self.0 {
            Rule::Twins => turned.len() == 2,
            Rule::Turtles => turned.len() <= 2,
            Rule::MockTurtles => turned.len() <= 3,
            _ => highest - lowest < turned.len() as u64,
        };
        if !is_allowed {
            return Err(NOT_ALLOWED.to_owned());
        }
        Ok(Vec::from_iter(
            &turned ^ &BTreeSet::from_iter(heads.iter().copied()),
        ))
    }

    fn write_move(&self, from: &Vec<u64>, to: &Vec<u64>) -> String {
        let turned = Vec::from_iter(&BTreeSet::from_iter(from) ^ &BTreeSet::from_iter(to));
        match turned[..] {
            [lowest, .., highest] if self.0 == Rule::Ruler => format!("turn {lowest}-{highest}"),
            _ => format!("turn {}", joined(turned, " ")),
        }
    }

    fn move_help(&self, _: &Vec<u64>) -> &'static str {
        "`2 5` turns coins 2 and 5, and `3-5` turns all from 3 to 5"
    }

    fn size(&self, heads: &Vec<u64>) -> u128 {
        heaps::total(heads) + heads.len() as u128
    }

    fn move_cost(&self, heads: &Vec<u64>) -> u64 {
        2 * heaps::move_cost(heads)
    }
}

fn turned_coins(text: &str) -> Read<BTreeSet<u64>> {
    let mut coins = BTreeSet::new();
    for word in move_words(text) {
        let (a, b) = word.split_once('-').unwrap_or((&word, &word));
        let (Ok(a), Ok(b)) = (whole_number(a), whole_number(b)) else {
            return Err(not_a_move());
        };
        if a.abs_diff(b) > MOST_WORDS as u64 {
            return Err(format!("the limit is {MOST_WORDS} coins in a run"));
        }
        coins.extend(a.min(b)..=a.max(b));
    }
    Ok(coins)
}
