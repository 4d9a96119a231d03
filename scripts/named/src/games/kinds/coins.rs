//! Coin-turning games.

use std::collections::BTreeSet;

use snippets::Play;
use snippets::game::Game;
use snippets::games::coins::Rule;

use crate::games::answer::Solution;
use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::{Read, Solved};
use crate::games::interface::{Answers, Notation, by_last_move, if_legal};
use crate::games::notation::heaps;
use crate::games::notation::text::{
    MOST_DRAWN, MOST_WORDS, NOT_ALLOWED, Word, grid, joined, move_words, not_a_move, number,
    repeated,
};
use crate::games::reasons::values_reason;
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};
use crate::number::whole_number;

const HEADS: &str = "the places of the heads, from 0";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "coins:turtles",
        position: HEADS,
        rule: "turn a head, and at most one lower coin",
        example: "coins:turtles 0 1 5",
        abilities: Abilities::HEAP,
        build: |_| built(Rule::Turtles),
    },
    Entry {
        pattern: "coins:mock",
        position: HEADS,
        rule: "turn a head, and at most two lower coins",
        example: "coins:mock 1 2 5",
        abilities: Abilities::HEAP,
        build: |_| built(Rule::MockTurtles),
    },
    Entry {
        pattern: "coins:ruler",
        position: HEADS,
        rule: "turn a head, and any unbroken run of coins directly below it",
        example: "coins:ruler 1 3 6",
        abilities: Abilities::HEAP,
        build: |_| built(Rule::Ruler),
    },
    Entry {
        pattern: "coins:twins",
        position: HEADS,
        rule: "turn a head, and exactly one lower coin",
        example: "coins:twins 1 2 5",
        abilities: Abilities::HEAP,
        build: |_| built(Rule::Twins),
    },
];

impl Answers for Rule {
    fn best(&self, heads: &Vec<u64>, play: Play, budget: u64) -> Solved<Solution<Vec<u64>>> {
        let budget = match play {
            // All that it limits here is a ruler's run, and the result must stay a position.
            Play::Normal => MOST_WORDS.saturating_sub(heads.len()) as u64,
            Play::Misere => budget,
        };
        let next = self.winning_move(heads, play, budget)?;
        Ok(by_last_move(self, heads, play, next))
    }

    fn reason(&self, heads: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let values = heads.iter().map(|&head| self.known_grundy(&vec![head]));
        (play == Play::Normal).then(|| values_reason(values, play))?
    }
}

impl Notation for Rule {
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

    fn scene(&self, heads: &Vec<u64>) -> Option<Scene> {
        let pointing = if *self == Self::Ruler {
            Pointing::Ends
        } else {
            Pointing::All
        };
        let heads = heads.iter().map(|&head| (Place::flat(0, head), Face::Head));
        Squares::scene(heads, Face::Tail, pointing, Some(0))
    }

    fn read_move(&self, heads: &Vec<u64>, text: &str) -> Read<Vec<u64>> {
        let turned = turned_coins(text)?;
        let highest = turned.last().ok_or_else(not_a_move)?;
        let refusal = match heads.contains(highest) {
            true => NOT_ALLOWED.to_owned(),
            false => format!("the highest coin must be a head, and {highest} is not"),
        };
        let next = &turned ^ &BTreeSet::from_iter(heads.iter().copied());
        if_legal(self, heads, Vec::from_iter(next), refusal)
    }

    fn write_move(&self, from: &Vec<u64>, to: &Vec<u64>) -> String {
        let turned = Vec::from_iter(&BTreeSet::from_iter(from) ^ &BTreeSet::from_iter(to));
        match turned[..] {
            [lowest, .., highest] if *self == Rule::Ruler => format!("turn {lowest}-{highest}"),
            _ => format!("turn {}", joined(turned, " ")),
        }
    }

    fn move_help(&self, _: &Vec<u64>) -> &'static str {
        "`2 5` turns coins 2 and 5, and `3-5` turns all from 3 to 5"
    }

    fn size(&self, heads: &Vec<u64>) -> u128 {
        heaps::total(heads) + heads.len() as u128
    }

    /// A ruler's move can be as long as its head is high.
    fn move_cost(&self, heads: &Vec<u64>) -> u64 {
        let longest = heads.last().filter(|_| *self == Self::Ruler).unwrap_or(&0);
        (2 * heaps::move_cost(heads)).saturating_mul(1 + longest / 16)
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
