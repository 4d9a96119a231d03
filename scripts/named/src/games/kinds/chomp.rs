//! Chomp.

use snippets::Play;
use snippets::games::chomp::{self, Chomp};

use crate::games::entry::{Abilities, Entry, OneHeap};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation, if_legal};
use crate::games::notation::heaps;
use crate::games::notation::text::{MOST_DRAWN, Word, grid, move_numbers, not_a_move};
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};

/// A table starts at the empty row, which is no position to play from.
const ROWS: OneHeap = OneHeap::Together {
    table: |last| Vec::from_iter((0..=last as u64).flat_map(|row| chomp::grundy(&[row], 0))),
    limit: 10_000_000,
};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "chomp",
    position: "row lengths, the poisoned cell's row first",
    rule: "bite off a cell with all to its right and below, but never the poisoned one",
    example: "chomp 4 4 4",
    abilities: Abilities {
        one_heap: Some(ROWS),
        ..Abilities::HEAPS
    },
    build: |_| built(Chomp),
}];

impl Answers for Chomp {
    fn reason(&self, rows: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let theorem = match rows[..rows.partition_point(|&length| length > 0)] {
            _ if play == Play::Misere => return None,
            [_] | [_, 1, ..] => "the arms of an L are two Nim heaps, lost when they are equal",
            [_, _] => "two rows are lost when the first is longer by exactly 1",
            [first, .., last] if first == last => {
                "a rectangle is always won, as the mover could steal any winning reply to the corner"
            }
            _ => return None,
        };
        Some(theorem.to_owned())
    }
}

impl Notation for Chomp {
    fn read(&self, words: &[&str]) -> Read<Vec<u64>> {
        let rows = heaps::read(words)?;
        match rows.windows(2).position(|two| two[0] < two[1]) {
            Some(above) => Err(format!(
                "row {} is longer than the row before it",
                above + 2
            )),
            None if rows[0] == 0 => Err("the first row must hold the poisoned cell".to_owned()),
            None => Ok(rows),
        }
    }

    fn write(&self, rows: &Vec<u64>) -> Vec<Word> {
        heaps::write(rows)
    }

    fn draw(&self, rows: &Vec<u64>) -> Vec<String> {
        let height = rows.partition_point(|&length| length > 0);
        if height > MOST_DRAWN || rows[0] > MOST_DRAWN as u64 {
            return heaps::draw("row", &rows[..height]);
        }
        grid(1..=height as u64, 1..=rows[0], |row, column| {
            match (row, column) {
                (1, 1) => 'X',
                _ if column <= rows[row as usize - 1] => 'o',
                _ => ' ',
            }
        })
    }

    fn scene(&self, rows: &Vec<u64>) -> Option<Scene> {
        let cell = |row, column| match (row, column) {
            (0, 0) => (Place::flat(0, 0), Face::Poison),
            _ => (Place::flat(row, column), Face::Chocolate),
        };
        let cells = (0..)
            .zip(rows)
            .flat_map(|(row, &length)| (0..length).map(move |column| cell(row, column)));
        Squares::scene(cells, Face::Void, Pointing::First, Some(1))
    }

    fn read_move(&self, rows: &Vec<u64>, text: &str) -> Read<Vec<u64>> {
        let [row, column] = move_numbers(text)?[..] else {
            return Err(not_a_move());
        };
        let first = heaps::index("row", rows, row)?;
        let refusal = match (row, column) {
            (1, 1) => "that cell is poisoned".to_owned(),
            _ => format!("row {row} has no cell {column}"),
        };
        let kept = column.checked_sub(1).ok_or(&refusal)?;
        if_legal(self, rows, chomp::bitten(rows, first, kept), refusal)
    }

    fn write_move(&self, from: &Vec<u64>, to: &Vec<u64>) -> String {
        let row = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        format!("bite row {}, column {}", row + 1, to[row] + 1)
    }

    fn move_help(&self, _: &Vec<u64>) -> &'static str {
        "`2 3` bites at row 2, column 3"
    }

    fn size(&self, rows: &Vec<u64>) -> u128 {
        heaps::total(rows)
    }

    fn move_cost(&self, rows: &Vec<u64>) -> u64 {
        heaps::move_cost(rows)
    }
}
