//! Nim with scores: Scoring Nim and Candy Nim.

use snippets::Play;
use snippets::game::{Flow, Game};
use snippets::games::candy::{self, Shares};
use snippets::games::nim::Nim;
use snippets::games::scoring_nim::{self, Fraction};

use crate::games::answer::{Score, Solution};
use crate::games::entry::{Abilities, Entry, Figure};
use crate::games::erased::built;
use crate::games::error::{Read, Solved};
use crate::games::interface::{Answers, Ending};
use crate::games::notation::heaps;
use crate::games::notation::on_heaps::OnHeaps;
use crate::games::reasons::{binary_columns, sum_reason};

/// An entry of these games' tables costs so much less than a move of a search.
const ENTRIES_PER_MOVE: u64 = 8;

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "candy",
        position: "heaps",
        rule: "take any number from one heap; the last candy decides, and then more is better",
        example: "candy 3 4 5",
        abilities: Abilities {
            ending: Ending::LastMoveThenScore,
            one_heap: None,
            ..Abilities::HEAP
        },
        build: |_| built(LastStone::Decides),
    },
    Entry {
        pattern: "scoring:BONUS",
        position: "heaps",
        rule: "take any number from one heap; each stone scores 1, and the last a bonus of BONUS",
        example: "scoring:1/2 5 4 2",
        abilities: Abilities {
            ending: Ending::Score {
                for_misere: "use a negative bonus",
            },
            one_heap: None,
            figure: Figure::Payoff,
            ..Abilities::HEAP
        },
        build: |parameters| built(bonus(parameters[0])?),
    },
];

/// What the last stone is worth.
enum LastStone {
    Bonus(Fraction),
    /// It decides the game as in this play, and the other stones only break ties between moves.
    Infinite(Play),
    /// The same under the user's convention, and the score is the stones alone.
    Decides,
}

fn bonus(text: &str) -> Read<LastStone> {
    match text {
        "inf" | "+inf" => Ok(LastStone::Infinite(Play::Normal)),
        "-inf" => Ok(LastStone::Infinite(Play::Misere)),
        _ => text
            .parse()
            .map(LastStone::Bonus)
            .map_err(|error| format!("{error}, or inf or -inf")),
    }
}

impl LastStone {
    /// The play of Nim that decides the game, unless there is a finite bonus.
    fn deciding(&self, asked: Play) -> Play {
        match *self {
            Self::Infinite(play) => play,
            Self::Bonus(_) | Self::Decides => asked,
        }
    }
}

impl Game for LastStone {
    type Position = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: impl FnMut(Vec<u64>) -> Flow) -> Flow {
        Nim.moves(heaps, visit)
    }

    fn is_move(&self, from: &Vec<u64>, to: &Vec<u64>) -> bool {
        Nim.is_move(from, to)
    }
}

impl Answers for LastStone {
    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(match *self {
            Self::Bonus(bonus) => scoring_nim::best_moves(heaps, bonus, budget)?,
            _ => candy::best_moves(heaps, self.deciding(play), budget)?,
        })
    }

    fn best(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Solution<Vec<u64>>> {
        let budget = budget * ENTRIES_PER_MOVE;
        let outcome = match self.deciding(play) {
            Play::Normal => candy::outcome(heaps),
            Play::Misere => candy::misere_outcome(heaps),
        };
        let score = match *self {
            Self::Bonus(bonus) => Score::Points(scoring_nim::payoff(heaps, bonus, budget)?),
            Self::Infinite(_) => Score::Infinite(outcome),
            Self::Decides => {
                let Shares { mover, opponent } = candy::shares(heaps, play, budget)?;
                let lead = mover as i128 - opponent as i128;
                Score::Candies { outcome, lead }
            }
        };
        let next = match *self {
            Self::Bonus(bonus) => scoring_nim::best_move(heaps, bonus, budget)?,
            _ => candy::best_move(heaps, self.deciding(play), budget)?,
        };
        Ok(Solution::by_score(score, next))
    }

    fn points(&self, from: &Vec<u64>, to: &Vec<u64>) -> i128 {
        (heaps::total(from) - heaps::total(to)) as i128
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Option<String> {
        if let Self::Bonus(bonus) = self {
            return Some(format!(
                "with a bonus of {bonus} for the last stone, the move secures that lead and none does better"
            ));
        }
        let play = self.deciding(play);
        let shares = candy::shares(heaps, play, budget * ENTRIES_PER_MOVE);
        let nim = sum_reason("the nim-sum", "heap", heaps, play);
        let Ok(Shares { mover, opponent }) = shares else {
            return Some(nim);
        };
        Some(format!(
            "{nim}; the mover collects {mover} and the opponent {opponent}"
        ))
    }

    fn working(&self, heaps: &Vec<u64>) -> Vec<String> {
        match self {
            Self::Bonus(_) => Vec::new(),
            _ => binary_columns(heaps),
        }
    }
}

impl OnHeaps for LastStone {}
