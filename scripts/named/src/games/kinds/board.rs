//! Higher-dimensional Nim.

use snippets::games::board;
use snippets::{Grundy, Play};

use crate::games::Word;
use crate::games::name::{Entry, built};
use crate::games::notation::cells::{self, Board, Cell, MOST_AXES, padded};
use crate::games::notation::{move_numbers, not_a_move};
use crate::games::rules::{Notation, Read, Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "board",
    position: "a box (2x3x2), rows (oo.o o.oo) or cells (0,0,1 0,1,1)",
    rule: "take an unbroken run of pieces along one axis",
    example: "board oo.o oooo",
    build: |_| built(Runs),
}];

struct Runs;

/// Evaluates `$answer` with `$cells` as the cells of `$board`, in an array type that is just wide
/// enough: a search pays for each axis.
macro_rules! with_cells {
    ($board:expr, |$cells:ident| $answer:expr) => {
        match $board.axes {
            2 => {
                let $cells = &resized::<_, 2>(&$board.cells);
                $answer
            }
            3 => {
                let $cells = &resized::<_, 3>(&$board.cells);
                $answer
            }
            _ => {
                let $cells = &$board.cells;
                $answer
            }
        }
    };
}

impl Rules for Runs {
    type State = Board;

    fn moves(&self, from: &Board, visit: &mut dyn FnMut(Board)) {
        board::moves(&from.cells, |next| visit(from.with(next.to_vec())));
    }

    fn best_move(&self, from: &Board, play: Play, budget: u64) -> Solved<Option<Board>> {
        with_cells!(from, |cells| {
            let found = board::winning_move(cells, play, budget)?;
            Ok(found.map(|next| from.with(resized(&next))))
        })
    }

    fn best_moves(&self, from: &Board, play: Play, budget: u64) -> Solved<Vec<Board>> {
        with_cells!(from, |cells| {
            let found = board::winning_moves(cells, play, budget)?;
            Ok(found.iter().map(|next| from.with(resized(next))).collect())
        })
    }

    fn grundy(&self, from: &Board, budget: u64) -> Option<Grundy> {
        with_cells!(from, |cells| board::grundy(cells, budget).ok())
    }

    fn reason(&self, from: &Board, play: Play, _: u64) -> Option<String> {
        let sides = sides(&from.cells);
        let volume = sides
            .iter()
            .fold(1u64, |volume, &side| volume.saturating_mul(side));
        let theorem = board::box_outcome(&sides).pick(
            "a box with at most one even side is won by taking the central line, and then mirroring",
            "in a box with two even sides the opponent mirrors each move through the centre",
        );
        (play == Play::Normal && volume == from.cells.len() as u64).then(|| theorem.to_owned())
    }
}

impl Notation for Runs {
    fn read(&self, words: &[&str]) -> Read<Board> {
        Board::read(words)
    }

    fn write(&self, board: &Board) -> Vec<Word> {
        board.write()
    }

    fn draw(&self, board: &Board) -> Vec<String> {
        board.draw()
    }

    fn read_move(&self, board: &Board, text: &str) -> Read<Board> {
        let places = move_numbers(&text.replace("to", " "))?;
        if places.len() != board.axes && places.len() != 2 * board.axes {
            return Err(not_a_move());
        }
        let end = |places| cells::cell(places).ok_or_else(not_a_move);
        let (a, b) = (
            end(&places[..board.axes])?,
            end(&places[places.len() - board.axes..])?,
        );
        let (low, high) = (a.min(b), a.max(b));
        if (0..MOST_AXES).filter(|&axis| a[axis] != b[axis]).count() > 1 {
            return Err("those cells are not in one line".to_owned());
        }
        let is_taken =
            |cell: &Cell| (0..MOST_AXES).all(|axis| (low[axis]..=high[axis]).contains(&cell[axis]));
        let (taken, kept): (Vec<_>, _) = board.cells.iter().copied().partition(is_taken);
        if taken.len() as u64 != sides(&[low, high]).iter().product() {
            return Err("that takes an empty cell".to_owned());
        }
        Ok(board.with(kept))
    }

    fn write_move(&self, from: &Board, to: &Board) -> String {
        let mut taken = from.cells.iter().filter(|cell| !to.has(cell));
        let first = from.name(taken.next().expect("a move takes a piece"));
        match taken.next_back() {
            Some(last) => format!("take {first} to {}", from.name(last)),
            None => format!("take {first}"),
        }
    }

    fn move_help(&self, board: &Board) -> &'static str {
        match board.axes {
            2 => "`0,2` takes the piece at row 0, column 2, and `0,0 to 0,2` a run",
            _ => "`1,0,2` takes the piece at layer 1, row 0, column 2, and `0,0,0 to 0,0,1` a run",
        }
    }

    fn size(&self, board: &Board) -> u128 {
        board.cells.len() as u128
    }

    /// Each move looks at every mirrored or turned image of a cluster.
    fn move_cost(&self, board: &Board) -> u64 {
        let used_axes = sides(&board.cells).iter().filter(|&&side| side > 1).count();
        let images: u64 = (1..=used_axes as u64).map(|axes| 2 * axes).product();
        1000 + board.cells.len() as u64 * (60 + 8 * images)
    }
}

fn resized<const FROM: usize, const TO: usize>(cells: &[[i32; FROM]]) -> Vec<[i32; TO]> {
    cells.iter().map(|cell| padded(cell)).collect()
}

/// The sides of the least box around `cells`.
fn sides(cells: &[Cell]) -> [u64; MOST_AXES] {
    std::array::from_fn(|axis| {
        let places = || cells.iter().map(|cell| cell[axis]);
        let ends = places().min().zip(places().max());
        ends.map_or(0, |(low, high)| u64::from(high.abs_diff(low)) + 1)
    })
}
