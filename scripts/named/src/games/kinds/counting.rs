//! Counting to a target: the 21 game, the 100 game and their kin.

use snippets::Play;
use snippets::games::counting::Counting;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::{AnyGame, built};
use crate::games::error::Read;
use crate::games::interface::{Answers, Ending, Notation, if_legal};
use crate::games::notation::heaps;
use crate::games::notation::text::{Word, move_numbers, not_a_move, number, positive};
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};

const TOTAL: &str = "the running total, 0 if left out";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "21",
        position: TOTAL,
        rule: "add 1, 2 or 3 to the total, up to 21; always misere",
        example: "21 5",
        abilities: Abilities {
            ending: Ending::AlwaysMisere,
            ..Abilities::HEAP
        },
        build: |_| counting(21, 3),
    },
    Entry {
        pattern: "100",
        position: TOTAL,
        rule: "add 1 to 10 to the total, up to 100",
        example: "100 0",
        abilities: Abilities::HEAP,
        build: |_| counting(100, 10),
    },
    Entry {
        pattern: "count:TARGET:STEP",
        position: TOTAL,
        rule: "add 1 to STEP to the total, up to TARGET",
        example: "count:31:4 2",
        abilities: Abilities::HEAP,
        build: |parameters| counting(number(parameters[0])?, positive("STEP", parameters[1])?),
    },
];

fn counting(target: u64, step: u64) -> Read<AnyGame> {
    built(Counting { target, step })
}

impl Answers for Counting {
    fn reason(&self, _: &u64, play: Play, _: u64) -> Option<String> {
        let goal = self.target - u64::from(play == Play::Misere);
        let cycle = u128::from(self.step) + 1;
        Some(format!(
            "whoever says {goal}, or a multiple of {cycle} less, wins by making each round add {cycle}"
        ))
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

    fn scene(&self, &total: &u64) -> Option<Scene> {
        const IN_A_ROW: u64 = 10;
        let cell = |index: u64| {
            let face = if index < total {
                Face::Passed
            } else {
                Face::Number
            };
            (
                Place::flat(index / IN_A_ROW, index % IN_A_ROW),
                face((index + 1).to_string()),
            )
        };
        Squares::scene((0..self.target).map(cell), Face::Void, Pointing::Last, None)
    }

    fn read_move(&self, &total: &u64, text: &str) -> Read<u64> {
        let said = ["say", "to"]
            .iter()
            .find_map(|word| text.trim().strip_prefix(word));
        let [typed] = move_numbers(said.unwrap_or(text))?[..] else {
            return Err(not_a_move());
        };
        let next = said.map_or(total.checked_add(typed), |_| Some(typed));
        let most = self.step.min(self.target - total);
        if_legal(
            self,
            &total,
            next.unwrap_or(total),
            format!("add from 1 to {most}"),
        )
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
