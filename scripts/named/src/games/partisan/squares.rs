//! Partisan games on boards of squares: their values, and how their moves are typed.

use snippets::Side;
use snippets::game::Flow;
use snippets::games::grid::Grid;
use snippets::partisan::{Budget, PartisanGame, Value};

use super::rules::{Partisan, Table, limit_met};
use crate::appraisal::ValueError;
use crate::games::error::{Read, Solved};
use crate::games::notation::squares::{Board, Marks, Square};
use crate::games::notation::text::{
    NOT_ALLOWED, Word, joined, move_numbers, move_words, not_a_move,
};
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};

/// What is particular to one game on squares.
pub(in crate::games) struct Style<const N: usize> {
    pub marks: Marks<N>,
    /// Whether a move takes a piece from one square to another. If not, it covers squares.
    pub has_pieces: bool,
    /// What a mark shows.
    pub face: fn(char) -> Face,
    pub move_help: &'static str,
    /// Whether a region is plainly past the limit of work, which spares the wait for that.
    pub is_hopeless: fn(Grid<N>) -> bool,
}

pub(in crate::games) struct OnSquares<G: PartisanGame, const N: usize> {
    game: G,
    table: Table<G>,
    style: Style<N>,
}

impl<G: PartisanGame<Position = Grid<N>> + Copy, const N: usize> OnSquares<G, N> {
    pub(in crate::games) fn new(game: G, style: Style<N>) -> Self {
        let table = Table::new(game);
        Self { game, table, style }
    }

    /// The squares that a move changes. The one that a piece leaves comes first.
    fn changed(&self, from: &Board<N>, to: &Board<N>) -> Vec<Square> {
        let mut changed = from.differences(to);
        changed.sort_by_key(|&(_, is_blank)| !is_blank);
        changed.into_iter().map(|(square, _)| square).collect()
    }
}

impl<G: PartisanGame<Position = Grid<N>> + Copy + 'static, const N: usize> Partisan
    for OnSquares<G, N>
{
    type Position = Board<N>;

    fn moves(&self, mover: Side, from: &Board<N>, mut visit: impl FnMut(Board<N>) -> Flow) -> Flow {
        (0..from.regions.len()).try_for_each(|index| {
            self.game.moves(mover, &from.regions[index], |region| {
                let mut next = from.clone();
                next.regions[index] = region;
                visit(next)
            })
        })
    }

    fn value(&self, board: &Board<N>, budget: &mut Budget) -> Solved<Value> {
        if board.regions.iter().copied().any(self.style.is_hopeless) {
            return Err(ValueError::TooMuchWork.into());
        }
        let value = |region| self.table.value(region, budget);
        let values = board
            .regions
            .iter()
            .map(value)
            .collect::<Solved<Vec<_>>>()?;
        budget.total_of(&values).map_err(limit_met)
    }

    fn read(&self, words: &[&str]) -> Read<Board<N>> {
        self.style.marks.read(words)
    }

    fn write(&self, board: &Board<N>) -> Vec<Word> {
        let rows = self.style.marks.rows(board).into_iter();
        rows.map(Word::Text).collect()
    }

    fn draw(&self, board: &Board<N>) -> Vec<String> {
        self.style.marks.draw(board)
    }

    fn scene(&self, board: &Board<N>) -> Option<Scene> {
        let rows = self.style.marks.rows(board);
        let cells = (0..).zip(&rows).flat_map(|(row, marks)| {
            let faces = (0..).zip(marks.chars().map(self.style.face));
            faces.map(move |(column, face)| (Place::flat(row, column), face))
        });
        Squares::scene(cells, Face::Void, Pointing::All, Some(0))
    }

    fn read_move(&self, mover: Side, from: &Board<N>, text: &str) -> Read<Board<N>> {
        let mut words = move_words(text);
        let has_to = words.iter().any(|word| word == "to");
        words.retain(|word| word != "cover" && word != "to");
        let named: &[Square] = match move_numbers(&words.join(" "))?[..] {
            [column] if from.is_one_row() => &[[0, column]],
            [start, end] if from.is_one_row() && has_to => &[[0, start], [0, end]],
            [row, column] => &[[row, column]],
            [a, b, c, d] => &[[a, b], [c, d]],
            _ => return Err(not_a_move()),
        };
        let mut options = Vec::new();
        _ = self.moves(mover, from, |next| {
            let changed = self.changed(from, &next);
            if changed.starts_with(named) || changed.iter().rev().eq(named) {
                options.push(next);
            }
            Flow::Continue(())
        });
        match (options.pop(), options.pop()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err("say which square it moves to".to_owned()),
            (None, _) => Err(format!("{NOT_ALLOWED} for {mover:?}")),
        }
    }

    fn write_move(&self, _: Side, from: &Board<N>, to: &Board<N>) -> String {
        let squares = self.changed(from, to).into_iter();
        let squares = squares.map(|square| joined(square, ","));
        if self.style.has_pieces {
            format!("move {}", joined(squares, " to "))
        } else {
            format!("cover {}", joined(squares, " and "))
        }
    }

    fn move_help(&self, _: &Board<N>) -> &'static str {
        self.style.move_help
    }

    fn size(&self, board: &Board<N>) -> u128 {
        let squares = |region: &Grid<N>| u128::from(region.occupied().count_ones());
        board.regions.iter().map(squares).sum()
    }

    fn move_cost(&self, board: &Board<N>) -> u64 {
        2000 + 40 * board.regions.len() as u64
    }
}
