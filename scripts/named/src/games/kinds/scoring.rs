//! Nim with scores: Scoring Nim and Candy Nim.

use snippets::games::candy::{self, Shares};
use snippets::games::scoring_nim::{self, Fraction};
use snippets::{Grundy, Play};

use super::nim::{binary_columns, sum_reason};
use crate::games::Score;
use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{OnHeaps, lowers_one};
use crate::games::rules::{Read, Rules, Solved};

/// An entry of these games' tables costs so much less than a move of a search.
const ENTRIES_PER_MOVE: u64 = 8;

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "candy",
        position: "heaps",
        rule: "take any number from one heap; the last candy decides, and then more is better",
        example: "candy 3 4 5",
        build: |_| built(LastStone::Decides),
    },
    Entry {
        pattern: "scoring:BONUS",
        position: "heaps",
        rule: "take any number from one heap; each stone scores 1, and the last a bonus of BONUS",
        example: "scoring:1/2 5 4 2",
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

impl Rules for LastStone {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        scoring_nim::moves(heaps, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Option<Vec<u64>>> {
        let budget = budget * ENTRIES_PER_MOVE;
        Ok(match *self {
            Self::Bonus(bonus) => scoring_nim::best_move(heaps, bonus, budget)?,
            _ => candy::best_move(heaps, self.deciding(play), budget)?,
        })
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(match *self {
            Self::Bonus(bonus) => scoring_nim::best_moves(heaps, bonus, budget)?,
            _ => candy::best_moves(heaps, self.deciding(play), budget)?,
        })
    }

    fn grundy(&self, _: &Vec<u64>, _: u64) -> Option<Grundy> {
        None
    }

    fn score(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Option<Score>> {
        let budget = budget * ENTRIES_PER_MOVE;
        let outcome = match self.deciding(play) {
            Play::Normal => candy::outcome(heaps),
            Play::Misere => candy::misere_outcome(heaps),
        };
        Ok(Some(match *self {
            Self::Bonus(bonus) => Score::Points(scoring_nim::payoff(heaps, bonus, budget)?),
            Self::Infinite(_) => Score::Infinite(outcome),
            Self::Decides => {
                let Shares { mover, opponent } = candy::shares(heaps, play, budget)?;
                let lead = mover as i128 - opponent as i128;
                Score::Candies { outcome, lead }
            }
        }))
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

    fn convention(&self, play: Play) -> Read<Play> {
        match (self, play) {
            (Self::Decides, _) | (_, Play::Normal) => Ok(play),
            _ => {
                Err("the lead decides, so there is no misere play: use a negative bonus".to_owned())
            }
        }
    }
}

impl OnHeaps for LastStone {
    fn allows(&self, _: &[u64], changes: &[Change]) -> bool {
        lowers_one(changes)
    }
}
