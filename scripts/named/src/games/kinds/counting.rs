//! Counting to a target: the 21 game, the 100 game and their kin.

use snippets::games::counting;
use snippets::{Grundy, Play};

use crate::games::Word;
use crate::games::name::{Entry, built};
use crate::games::notation::{heaps, move_numbers, not_a_move, number, positive};
use crate::games::rules::{Notation, Read, Rules, Solved};

const TOTAL: &str = "the running total, 0 if left out";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "21",
        position: TOTAL,
        rule: "add 1, 2 or 3 to the total, up to 21; always misere",
        example: "21 5",
        build: |_| {
            let always_misere = true;
            built(Counting {
                always_misere,
                ..Counting::new(21, 3)
            })
        },
    },
    Entry {
        pattern: "100",
        position: TOTAL,
        rule: "add 1 to 10 to the total, up to 100",
        example: "100 0",
        build: |_| built(Counting::new(100, 10)),
    },
    Entry {
        pattern: "count:TARGET:STEP",
        position: TOTAL,
        rule: "add 1 to STEP to the total, up to TARGET",
        example: "count:31:4 2",
        build: |parameters| {
            let target = number(parameters[0])?;
            built(Counting::new(target, positive("STEP", parameters[1])?))
        },
    },
];

struct Counting {
    target: u64,
    step: u64,
    always_misere: bool,
}

impl Counting {
    fn new(target: u64, step: u64) -> Self {
        Self {
            target,
            step,
            always_misere: false,
        }
    }
}

impl Rules for Counting {
    type State = u64;

    fn moves(&self, &total: &u64, visit: &mut dyn FnMut(u64)) {
        counting::moves(total, self.target, self.step, visit);
    }

    fn best_move(&self, &total: &u64, play: Play, _: u64) -> Solved<Option<u64>> {
        Ok(counting::winning_move(total, self.target, self.step, play))
    }

    fn best_moves(&self, total: &u64, play: Play, budget: u64) -> Solved<Vec<u64>> {
        self.best_move(total, play, budget).map(Vec::from_iter)
    }

    fn grundy(&self, &total: &u64, _: u64) -> Option<Grundy> {
        Some(counting::grundy(total, self.target, self.step))
    }

    fn reason(&self, _: &u64, play: Play, _: u64) -> Option<String> {
        let goal = self.target - u64::from(play == Play::Misere);
        let cycle = u128::from(self.step) + 1;
        Some(format!(
            "whoever says {goal}, or a multiple of {cycle} less, wins by making each round add {cycle}"
        ))
    }

    fn convention(&self, play: Play) -> Read<Play> {
        Ok(if self.always_misere {
            Play::Misere
        } else {
            play
        })
    }
}

impl Notation for Counting {
    fn read(&self, words: &[&str]) -> Read<u64> {
        let total = match words {
            [] => 0,
            [total] => number(total)?,
            _ => return Err(format!("expected one number, not {}", words.len())),
        };
        if total > self.target {
            return Err(format!("{total} is past the target of {}", self.target));
        }
        Ok(total)
    }

    fn write(&self, &total: &u64) -> Vec<Word> {
        vec![Word::Number(total)]
    }

    fn draw(&self, &total: &u64) -> Vec<String> {
        let left = heaps::objects(self.target - total);
        vec![
            format!("total: {total} of {}", self.target),
            format!("to go: {left}"),
        ]
    }

    fn read_move(&self, &total: &u64, text: &str) -> Read<u64> {
        let said = ["say", "to"]
            .iter()
            .find_map(|word| text.trim().strip_prefix(word));
        let [typed] = move_numbers(said.unwrap_or(text))?[..] else {
            return Err(not_a_move());
        };
        let added = said.map_or(typed, |_| typed.saturating_sub(total));
        let most = self.step.min(self.target - total);
        if !(1..=most).contains(&added) {
            return Err(format!("add from 1 to {most}"));
        }
        Ok(total + added)
    }

    fn write_move(&self, from: &u64, to: &u64) -> String {
        format!("add {}", to - from)
    }

    fn move_help(&self, _: &u64) -> &'static str {
        "`2` adds 2, and `say 7` makes the total 7"
    }

    fn size(&self, total: &u64) -> u128 {
        (self.target - total).into()
    }

    fn move_cost(&self, &total: &u64) -> u64 {
        heaps::move_cost(&[total])
    }
}
