//! Turning Corners.

use snippets::Play;
use snippets::games::turning_corners::{self, Coin, Heads, TurningCorners};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation, if_legal};
use crate::games::notation::text::{
    MOST_DRAWN, Word, grid, joined, move_numbers, not_a_move, number, repeated,
};
use crate::games::reasons::values_reason;
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "turning_corners",
    position: "the row and column of each head, from 0 (2,3 1,1)",
    rule: "turn the four corners of a rectangle whose highest corner is a head",
    example: "turning_corners 2,2 1,2",
    abilities: Abilities::SHAPE,
    build: |_| built(TurningCorners),
}];

impl Answers for TurningCorners {
    fn reason(&self, heads: &Heads, play: Play, _: u64) -> Option<String> {
        let value = |&head: &Coin| Some(turning_corners::grundy(&[head]));
        let sum = values_reason(heads.iter().map(value), play).filter(|_| play == Play::Normal)?;
        Some(format!(
            "a head is worth the nim product of its row and column; {sum}"
        ))
    }
}

impl Notation for TurningCorners {
    fn read(&self, words: &[&str]) -> Read<Heads> {
        let coin = |word: &&str| match word.split_once(',') {
            Some((row, column)) => Ok((number(row)?, number(column)?)),
            None => Err(format!("{word:?} is no coin such as 2,3")),
        };
        let mut heads = words.iter().map(coin).collect::<Read<Heads>>()?;
        heads.sort_unstable();
        match repeated(&heads) {
            Some(head) => Err(format!("coin {} is given twice", name(head))),
            None => Ok(heads),
        }
    }

    fn write(&self, heads: &Heads) -> Vec<Word> {
        heads.iter().map(name).map(Word::Text).collect()
    }

    fn draw(&self, heads: &Heads) -> Vec<String> {
        let farthest = |(rows, columns): Coin, head: &Coin| (rows.max(head.0), columns.max(head.1));
        let (rows, columns) = heads.iter().fold((0, 0), farthest);
        if rows.max(columns) > MOST_DRAWN as u64 {
            return vec![format!("heads: {}", joined(self.write(heads), " "))];
        }
        let face = |row, column| {
            if heads.contains(&(row, column)) {
                'H'
            } else {
                '.'
            }
        };
        grid(0..=rows, 0..=columns, face)
    }

    fn scene(&self, heads: &Heads) -> Option<Scene> {
        let heads = heads
            .iter()
            .map(|&(row, column)| (Place::flat(row, column), Face::Head));
        Squares::scene(heads, Face::Tail, Pointing::Ends, Some(0))
    }

    fn read_move(&self, heads: &Heads, text: &str) -> Read<Heads> {
        let [a, b, x, y] = move_numbers(&text.replace("to", " "))?[..] else {
            return Err(not_a_move());
        };
        let highest = (a.max(x), b.max(y));
        let refusal = match heads.contains(&highest) {
            true => "the corners must be in two rows and two columns".to_owned(),
            false => format!(
                "the highest corner must be a head, and {} is not",
                name(&highest)
            ),
        };
        if_legal(
            self,
            heads,
            turning_corners::turned(heads, (a, b), (x, y)),
            refusal,
        )
    }

    fn write_move(&self, from: &Heads, to: &Heads) -> String {
        let is_turned =
            |coin: &&Coin| from.binary_search(coin).is_ok() != to.binary_search(coin).is_ok();
        let turned = || from.iter().chain(to).filter(is_turned);
        let corners = turned().min().into_iter().chain(turned().max());
        format!("turn {}", joined(corners.map(name), " to "))
    }

    fn move_help(&self, _: &Heads) -> &'static str {
        "`0,1 to 2,3` turns the corners of the rectangle from row 0, column 1 to row 2, column 3"
    }

    fn size(&self, heads: &Heads) -> u128 {
        let area = |&(row, column): &Coin| u128::from(row.saturating_mul(column));
        heads.iter().map(area).sum()
    }

    fn move_cost(&self, heads: &Heads) -> u64 {
        1000 + 160 * heads.len() as u64
    }
}

fn name((row, column): &Coin) -> String {
    format!("{row},{column}")
}
