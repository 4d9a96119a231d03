//! Higher-dimensional Nim.

use snippets::game::{self, Flow, Game};
use snippets::games::board::{self, BoardNim};
use snippets::{Grundy, Play};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation, if_legal};
use crate::games::notation::cells;
use crate::games::notation::cells::{Board, Cell, MOST_AXES, padded};
use crate::games::notation::text::{Word, joined, move_numbers, not_a_move};
use crate::games::scene::{Face, Place, Pointing, Scene, Squares};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "board",
    position: "a box (2x3x2), rows (oo.o o.oo) or cells (0,0,1 0,1,1)",
    rule: "take an unbroken run of pieces along one axis",
    example: "board oo.o oooo",
    abilities: Abilities::SHAPE,
    build: |_| built(Runs),
}];

/// [`BoardNim`] in any number of dimensions, on a board that remembers how it was written.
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

impl Game for Runs {
    type Position = Board;
    const SPLITS: bool = true;

    fn moves(&self, from: &Board, mut visit: impl FnMut(Board) -> Flow) -> Flow {
        BoardNim.moves(&from.cells, |next| visit(from.with(next)))
    }

    fn parts(&self, board: Board) -> Vec<Board> {
        let shapes = BoardNim.parts(board.cells.clone()).into_iter();
        shapes.map(|shape| board.with(shape)).collect()
    }

    fn is_move(&self, from: &Board, to: &Board) -> bool {
        BoardNim.is_move(&from.cells, &to.cells)
    }

    fn known_grundy(&self, part: &Board) -> Option<Grundy> {
        BoardNim.known_grundy(&part.cells)
    }

    fn grundy(&self, from: &Board, budget: u64) -> game::Solved<Grundy> {
        with_cells!(from, |cells| BoardNim.grundy(cells, budget))
    }

    fn winning_move(&self, from: &Board, play: Play, budget: u64) -> game::Solved<Option<Board>> {
        with_cells!(from, |cells| {
            let found = BoardNim.winning_move(cells, play, budget)?;
            Ok(found.map(|next| from.with(resized(&next))))
        })
    }

    fn winning_moves(&self, from: &Board, play: Play, budget: u64) -> game::Solved<Vec<Board>> {
        with_cells!(from, |cells| {
            let found = BoardNim.winning_moves(cells, play, budget)?;
            Ok(found.iter().map(|next| from.with(resized(next))).collect())
        })
    }
}

impl Answers for Runs {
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

    fn scene(&self, board: &Board) -> Option<Scene> {
        let outer = board.axes - 2;
        let stone = |cell: &Cell| {
            let (layer, row, column) = (
                joined(&cell[..outer], ","),
                cell[outer] as u64,
                cell[outer + 1] as u64,
            );
            (Place { layer, row, column }, Face::Stone)
        };
        Squares::scene(
            board.cells.iter().map(stone),
            Face::Empty,
            Pointing::Ends,
            Some(0),
        )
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
        let refusal = match (0..MOST_AXES).filter(|&axis| a[axis] != b[axis]).count() {
            0 | 1 => "that takes an empty cell",
            _ => "those cells are not in one line",
        };
        if !board.has(&a) || !board.has(&b) {
            return Err(refusal.to_owned());
        }
        let is_kept = |cell: &Cell| {
            (0..MOST_AXES)
                .any(|axis| !(a[axis].min(b[axis])..=a[axis].max(b[axis])).contains(&cell[axis]))
        };
        let kept = board.cells.iter().copied().filter(is_kept).collect();
        if_legal(self, board, board.with(kept), refusal)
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
