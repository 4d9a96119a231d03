//! Cutcake.

use snippets::Side;
use snippets::game::Flow;
use snippets::games::cutcake::{self, Cake, Cutcake};
use snippets::partisan::{Budget, PartisanGame, Value};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::{Read, Solved};
use crate::games::notation::squares;
use crate::games::notation::text::{Word, move_numbers, move_words, not_a_move, shortened};
use crate::games::partisan::{InTurns, Partisan, Table};
use crate::games::scene::Scene;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "cutcake",
    position: "the size of each piece (4x7: rows by columns)",
    rule: "cut one piece in two: Left between columns, Right between rows",
    example: "cutcake 2x4",
    abilities: Abilities::PARTISAN,
    build: |_| built(InTurns(Cakes(Table::new(Cutcake)))),
}];

struct Cakes(Table<Cutcake>);

/// The side of a piece that `mover` divides.
fn length(mover: Side, (rows, columns): Cake) -> u64 {
    mover.pick(columns, rows)
}

impl Partisan for Cakes {
    type Position = Vec<Cake>;

    fn moves(&self, mover: Side, from: &Vec<Cake>, visit: impl FnMut(Vec<Cake>) -> Flow) -> Flow {
        Cutcake.moves(mover, from, visit)
    }

    fn value(&self, cakes: &Vec<Cake>, budget: &mut Budget) -> Solved<Value> {
        self.0.value(cakes, budget)
    }

    fn read(&self, words: &[&str]) -> Read<Vec<Cake>> {
        if words.is_empty() {
            return Err("the cake is missing".to_owned());
        }
        words.iter().copied().map(squares::size).collect()
    }

    fn write(&self, cakes: &Vec<Cake>) -> Vec<Word> {
        let word = |(rows, columns): &Cake| Word::Text(format!("{rows}x{columns}"));
        cakes.iter().map(word).collect()
    }

    fn draw(&self, cakes: &Vec<Cake>) -> Vec<String> {
        let line = |(index, size)| format!("piece {}: {size}", index + 1);
        shortened(self.write(cakes).into_iter().enumerate().map(line))
    }

    fn scene(&self, cakes: &Vec<Cake>) -> Option<Scene> {
        Scene::cakes(cakes)
    }

    fn read_move(&self, mover: Side, from: &Vec<Cake>, text: &str) -> Read<Vec<Cake>> {
        let mut words = move_words(text);
        words.retain(|word| !["from", "off", "rows", "columns"].contains(&word.as_str()));
        let (size, number) = match move_numbers(&words.join(" "))?[..] {
            [size] if from.len() == 1 => (size, 1),
            [size, number] => (size, number as usize),
            _ => return Err(not_a_move()),
        };
        let cake = number.checked_sub(1).and_then(|index| from.get(index));
        let &cake = cake.ok_or_else(|| format!("there is no piece {number}"))?;
        let (length, unit) = (length(mover, cake), mover.pick("column", "row"));
        if !(1..length).contains(&size) {
            return Err(format!(
                "piece {number} has {length} {unit}(s), and a cut leaves some on each side"
            ));
        }
        let halves = cutcake::cut(mover, cake, size.min(length - size));
        Ok([&from[..number - 1], &halves, &from[number..]].concat())
    }

    fn write_move(&self, mover: Side, from: &Vec<Cake>, to: &Vec<Cake>) -> String {
        let index = from
            .iter()
            .zip(to)
            .take_while(|(old, new)| old == new)
            .count();
        let (size, unit) = (length(mover, to[index]), mover.pick("column", "row"));
        let plural = if size == 1 { "" } else { "s" };
        format!("cut {size} {unit}{plural} from piece {}", index + 1)
    }

    fn move_help(&self, _: &Vec<Cake>) -> &'static str {
        "`2 from 1` cuts 2 of Left's columns, or of Right's rows, from piece 1"
    }

    fn size(&self, cakes: &Vec<Cake>) -> u128 {
        let lines = |&(rows, columns): &Cake| u128::from(rows) + u128::from(columns);
        cakes.iter().map(lines).sum()
    }

    fn move_cost(&self, cakes: &Vec<Cake>) -> u64 {
        // In misere play the list grows by a piece with each move.
        2000 + 100 * cakes.len() as u64
    }
}
