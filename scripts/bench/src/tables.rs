//! Tables of Grundy values. No row takes the shortcut through a period.

use std::time::Duration;

use cgt::short::impartial::games::subtraction::Sub;
use ogs::{RC2Solver, RCSolver, Solver};
use snippets::games::{grundy::GrundysGame, octal::Octal, subtraction::Subtraction};
use snippets::tables::{HeapGame, Rules, Shortcuts};

use crate::frame::{Bench, Row, timed};

pub fn octal_games(bench: &mut Bench) {
    let codes = ["0.6", "0.16", "0.56", "0.127", "0.376", "0.106"];
    let ratios = codes.map(|code| octal_game(bench, code, 20));
    let mean = Row {
        name: "octal",
        work: "geometric mean of the six above",
        peer: "ogs",
    };
    bench.mean(&mean, &ratios);
    octal_game(bench, "0.007", 17);
    // Other kinds of game: sparse by parity, with three takes, and two with large values.
    for (code, exponent) in [("0.104", 18), ("0.774", 18), ("0.564", 15), ("0.764", 15)] {
        octal_game(bench, code, exponent);
    }
}

fn octal_game(bench: &mut Bench, code: &str, exponent: u32) -> Option<f64> {
    let name = format!("octal/{code}");
    if !bench.wants(&name) {
        return None;
    }
    let len = 1 << exponent;
    let solver = Ogs::faster_on(code, len);
    let row = Row {
        name: &name,
        work: &format!("2^{exponent} values"),
        peer: &format!("ogs `{solver:?}Solver`"),
    };
    let peer = || solver.values(code, len).collect();
    bench.compare(&row, || table(Octal::new(code), len), peer)
}

/// The two solvers of ogs.
#[derive(Clone, Copy, Debug)]
enum Ogs {
    RC,
    RC2,
}

impl Ogs {
    fn values(self, code: &str, len: usize) -> impl Iterator<Item = u16> {
        let game = code.parse().expect("the code is valid");
        let values: Box<dyn Iterator<Item = u16>> = match self {
            Self::RC => Box::new(RCSolver::<true>::with_capacity(game, len)),
            Self::RC2 => Box::new(RC2Solver::<true>::with_capacity(game, len)),
        };
        values.take(len)
    }

    /// Races the two: the one that has used less time runs next, until one has the whole table.
    fn faster_on(code: &str, len: usize) -> Self {
        let mut runners =
            [Self::RC, Self::RC2].map(|solver| (Duration::ZERO, solver, solver.values(code, len)));
        loop {
            runners.sort_by_key(|&(used, ..)| used);
            let (used, solver, values) = &mut runners[0];
            let (time, count) = timed(|| values.take(1024).count());
            if count == 0 {
                return *solver;
            }
            *used += time;
        }
    }
}

pub fn grundys_game(bench: &mut Bench) {
    let row = Row {
        name: "grundy",
        work: "Grundy's game, 2^20 values",
        peer: "plain sparse space (our baseline)",
    };
    let len = 1 << 20;
    let ours = || table(GrundysGame::new(), len);
    bench.compare(&row, ours, || plain_sparse_space(len));
}

/// Grundy's game by the usual sparse-space method, given the game's well-known mask.
///
/// A common value can only come from a split with a rare part, so those are marked first. Other
/// splits are then marked only until every smaller rare value has appeared.
fn plain_sparse_space(len: usize) -> Vec<u16> {
    let is_common = |value: usize| (value & !1).count_ones() % 2 == 1;
    let mut values = vec![0u16];
    let mut rare: Vec<(usize, u16)> = Vec::new();
    for heap in 1..len {
        // The values stay below 256 in this range, and the comparison would show it if not.
        let mut seen = [false; 256];
        for &(part, value) in rare.iter().filter(|&&(part, _)| 2 * part != heap) {
            seen[usize::from((values[heap - part] ^ value) as u8)] = true;
        }
        let (mut least, mut part, end) = (0, 1, heap.div_ceil(2));
        loop {
            least += seen[least..].iter().take_while(|&&seen| seen).count();
            if is_common(least) || part >= end {
                break;
            }
            let next = end.min(part + 128);
            let larger = values[heap + 1 - next..=heap - part].iter().rev();
            for (small, large) in values[part..next].iter().zip(larger) {
                seen[usize::from((small ^ large) as u8)] = true;
            }
            part = next;
        }
        values.push(least as u16);
        if !is_common(least) {
            rare.push((heap, least as u16));
        }
    }
    values
}

pub fn subtraction_games(bench: &mut Bench) {
    let mut against_cgt = |name, work, game: Subtraction, amounts: Vec<u32>, len| {
        let peer = || {
            let values = Sub::new(amounts.clone()).grundy_sequence().take(len);
            values.map(|nimber| nimber.value() as u16).collect()
        };
        let row = Row {
            name,
            work,
            peer: "cgt",
        };
        bench.compare(&row, || table(game.clone(), len), peer);
    };
    let game = Subtraction::new([2, 5, 7]);
    against_cgt("sub/2,5,7", "10^7 values", game, vec![2, 5, 7], 10_000_000);
    let len = 1 << 17;
    let squares = (1..).map(|root| root * root).take_while(|&take| take < len);
    let game = Subtraction::squares();
    against_cgt(
        "sub/squares",
        "2^17 values",
        game,
        squares.collect(),
        len as usize,
    );
}

fn table<R: Rules>(game: HeapGame<R>, len: usize) -> Vec<u16> {
    let allowed = Shortcuts {
        period: false,
        ..Shortcuts::ALL
    };
    game.shortcuts(allowed).into_table(len - 1)
}
