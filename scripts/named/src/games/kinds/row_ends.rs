//! Coins in a row.

use snippets::Play;
use snippets::games::row_ends::{self, RowEnds};

use crate::games::answer::{Score, Solution};
use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::{Read, Solved};
use crate::games::interface::{Answers, Ending, Notation};
use crate::games::notation::text::{MOST_DRAWN, Word, joined, move_words, not_a_move};
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};
use crate::number::whole_number;

/// The longest row. Solving one takes quadratic time.
const MOST_NUMBERS: usize = 20_000;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "row_ends",
    position: "the numbers in the row, which may be negative",
    rule: "take the number at either end of the row, and score it",
    example: "row_ends 3 9 1 2",
    abilities: Abilities {
        ending: Ending::Score {
            for_misere: "change the sign of each number",
        },
        ..Abilities::SHAPE
    },
    build: |_| built(RowEnds),
}];

type Row = Vec<i64>;

impl Answers for RowEnds {
    fn best(&self, row: &Row, _: Play, _: u64) -> Solved<Solution<Row>> {
        let score = Score::Points(row_ends::lead(row).into());
        Ok(Solution::by_score(
            score,
            row_ends::best_move(row).map(Row::from),
        ))
    }

    fn best_moves(&self, row: &Row, _: Play, _: u64) -> Solved<Vec<Row>> {
        Ok(row_ends::best_moves(row)
            .into_iter()
            .map(Row::from)
            .collect())
    }

    fn points(&self, from: &Row, to: &Row) -> i128 {
        (from.iter().sum::<i64>() - to.iter().sum::<i64>()).into()
    }

    fn reason(&self, row: &Row, _: Play, _: u64) -> Option<String> {
        let mut leads = Vec::new();
        row_ends::moves(row, |rest, taken| leads.push(taken - row_ends::lead(rest)));
        let (left, right) = (leads.first()?, leads.last()?);
        Some(format!(
            "with best play after it, the left end gives a lead of {left} and the right end {right}"
        ))
    }
}

impl Notation for RowEnds {
    fn read(&self, words: &[&str]) -> Read<Row> {
        if words.len() > MOST_NUMBERS {
            return Err(format!("the limit is {MOST_NUMBERS} numbers in a row"));
        }
        let signed = |word: &&str| {
            signed(word)
                .ok_or_else(|| format!("{word:?}: expected a whole number, of a size below 2^63"))
        };
        let row = words.iter().map(signed).collect::<Read<Row>>()?;
        let total = row
            .iter()
            .try_fold(0i64, |total, number| total.checked_add(number.abs()));
        total
            .map(|_| row)
            .ok_or_else(|| "the limit is 2^63 - 1 points in all, without their signs".to_owned())
    }

    fn write(&self, row: &Row) -> Vec<Word> {
        row.iter().copied().map(Word::Signed).collect()
    }

    fn draw(&self, row: &Row) -> Vec<String> {
        let half = MOST_DRAWN / 2;
        let shown = match row.len() {
            0 => return Vec::new(),
            1..=MOST_DRAWN => joined(row, " "),
            length => [&row[..half], &row[length - half..]]
                .map(|end| joined(end, " "))
                .join(" ... "),
        };
        vec![format!("row: {shown}")]
    }

    fn scene(&self, row: &Row) -> Option<Scene> {
        let cell = |(column, number): (u64, &i64)| {
            (Place::flat(0, column), Face::Number(number.to_string()))
        };
        Squares::scene(
            (0..).zip(row).map(cell),
            Face::Void,
            Pointing::Outermost,
            None,
        )
    }

    fn read_move(&self, row: &Row, text: &str) -> Read<Row> {
        let (mut side, mut number) = (None, None);
        for word in move_words(text) {
            match word.as_str() {
                "from" | "end" => {}
                "left" | "l" | "first" if side.is_none() => side = Some(0),
                "right" | "r" | "last" if side.is_none() => side = Some(1),
                word if number.is_none() => number = Some(signed(word).ok_or_else(not_a_move)?),
                _ => return Err(not_a_move()),
            }
        }
        let mut ends = Vec::new();
        row_ends::moves(row, |rest, taken| ends.push((rest, taken)));
        let mut fitting = Vec::from_iter((0..).zip(ends).filter_map(|(end, (rest, taken))| {
            (side.unwrap_or(end) == end && number.unwrap_or(taken) == taken).then_some(rest)
        }));
        fitting.dedup();
        match fitting[..] {
            _ if side.is_none() && number.is_none() => Err(not_a_move()),
            [rest] => Ok(rest.to_vec()),
            [] => Err("that number is not there to take".to_owned()),
            _ => Err("say which end to take from".to_owned()),
        }
    }

    fn write_move(&self, from: &Row, to: &Row) -> String {
        let side = if from[1..] == to[..] { "left" } else { "right" };
        format!("take {} from the {side}", self.points(from, to))
    }

    fn move_help(&self, _: &Row) -> &'static str {
        "`left` or `right` takes that end, and so does its number"
    }

    fn size(&self, row: &Row) -> u128 {
        row.len() as u128
    }

    fn move_cost(&self, row: &Row) -> u64 {
        500 + 40 * row.len() as u64
    }
}

fn signed(word: &str) -> Option<i64> {
    let (sign, size) = word.strip_prefix('-').map_or((1, word), |size| (-1, size));
    Some(sign * i64::try_from(whole_number(size).ok()?).ok()?)
}
