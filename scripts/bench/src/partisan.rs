//! Canonical forms beside cgt: its speed and memory on Domineering, and its values of random boards.

use cgt::short::partizan::canonical_form::CanonicalForm;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;
use snippets::games::{domineering, toads_and_frogs};
use snippets::io::with_stack;
use snippets::math::random::Rng;
use snippets::partisan::Value;

use crate::frame::{Bench, Row};
use crate::memory::peak_bytes;

const PEER: &str = "cgt";
const PLENTY: u64 = u64::MAX;

/// What one side printed. Options may come in any order, so two texts agree if they read as one
/// value and have equally many braces and commas.
#[derive(Debug)]
struct Found {
    value: String,
    temperature: String,
}

impl PartialEq for Found {
    fn eq(&self, other: &Self) -> bool {
        let read =
            |found: &Self| Value::from_notation(&found.value).expect("both notations are read");
        let shape = |found: &Self| ['{', ','].map(|mark| found.value.matches(mark).count());
        read(self) == read(other)
            && shape(self) == shape(other)
            && self.temperature == other.temperature
    }
}

fn ours(value: Value) -> Found {
    let (value, temperature) = (value.to_string(), value.temperature().to_string());
    Found { value, temperature }
}

fn theirs(value: &CanonicalForm) -> Found {
    let (value, temperature) = (value.to_string(), value.temperature().to_string());
    Found { value, temperature }
}

/// A new thread starts with no values stored, so no round gains by the one before.
fn afresh<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    with_stack(8 << 20, work)
}

fn our_domineering(rows: &[String]) -> Value {
    let board = domineering::board(rows).expect("the board fits");
    domineering::value(board, PLENTY).expect("there is no limit")
}

fn their_domineering(rows: &[String]) -> CanonicalForm {
    let board: Domineering = rows.join("|").parse().expect("the board fits");
    board.canonical_form(&ParallelTranspositionTable::new())
}

pub fn empty_boards(bench: &mut Bench) {
    let ratios = [(4, 5), (5, 5), (3, 8), (2, 13)].map(|(rows, columns)| {
        let name = &format!("domineering/{rows}x{columns}");
        let rows = vec![".".repeat(columns); rows];
        let ours = || afresh(|| ours(our_domineering(&rows)));
        let peer = || afresh(|| theirs(&their_domineering(&rows)));
        let sizes = bench
            .wants(name)
            .then(|| [peak_bytes(ours), peak_bytes(peer)]);
        let [own, other] = sizes?.map(|bytes| bytes as f64 / 1e6);
        let work = &format!("the empty board, in {own:.1} MB against {other:.1} MB");
        bench.compare(
            &Row {
                name,
                work,
                peer: PEER,
            },
            ours,
            peer,
        )
    });
    let row = Row {
        name: "domineering",
        work: "geometric mean of the four above",
        peer: PEER,
    };
    bench.mean(&row, &ratios);
}

pub fn random_boards(bench: &mut Bench) {
    let mut rng = Rng::new(1);
    let mut board = |rows: usize, columns: usize, marks: &[char]| {
        let mut row = || String::from_iter((0..columns).map(|_| rng.pick(marks)));
        Vec::from_iter((0..rows).map(|_| row()))
    };
    let sizes = [(4, 4), (3, 7), (5, 5), (2, 11), (6, 4)].repeat(100);
    let boards = sizes
        .into_iter()
        .map(|(rows, columns)| board(rows, columns, &['.', '.', '.', '#']));
    let boards = Vec::from_iter(boards);
    let row = Row {
        name: "oracle/domineering",
        work: "500 random boards of up to 25 squares",
        peer: PEER,
    };
    // Each sum of neighbours is checked too.
    let our_values = || {
        let values = Vec::from_iter(boards.iter().map(|rows| our_domineering(rows)));
        let sums = values.windows(2).map(|two| two[0] + two[1]);
        Vec::from_iter(values.iter().copied().chain(sums).map(ours))
    };
    let their_values = || {
        let values = Vec::from_iter(boards.iter().map(|rows| their_domineering(rows)));
        let sums = values.windows(2).map(|two| &two[0] + &two[1]);
        Vec::from_iter(
            values
                .iter()
                .cloned()
                .chain(sums)
                .map(|value| theirs(&value)),
        )
    };
    bench.compare(&row, || afresh(our_values), their_values);

    let lanes = Vec::from_iter((0..500).map(|index| board(1, 4 + index % 9, &['T', 'F', '.'])));
    let our_lane = |rows: &Vec<String>| {
        let board = toads_and_frogs::board(rows).expect("the row fits");
        ours(toads_and_frogs::value(board, PLENTY).expect("there is no limit"))
    };
    let their_lane = |rows: &Vec<String>| {
        let board: ToadsAndFrogs = rows[0].parse().expect("the marks are the same");
        theirs(&board.canonical_form(&ParallelTranspositionTable::new()))
    };
    let row = Row {
        name: "oracle/toads",
        work: "500 random rows of up to 12 squares",
        peer: PEER,
    };
    bench.compare(
        &row,
        || afresh(|| Vec::from_iter(lanes.iter().map(our_lane))),
        || Vec::from_iter(lanes.iter().map(their_lane)),
    );
}
