//! Tables of Grundy values. No row takes the shortcut through a period.

use std::time::{Duration, Instant};

use cgt::short::impartial::games::subtraction::Sub;
use ogs::{RC2Solver, RCSolver, Solver};
use snippets::games::{grundy::GrundysGame, octal::Octal, subtraction::Subtraction};
use snippets::math::random::Rng;
use snippets::tables::{HeapGame, Rules, Shortcuts};

use crate::crew::{self, on_every_core};
use crate::frame::{Bench, Row, timed};

/// The digits of each three-digit game with no known period. Of games that have the same values,
/// perhaps shifted, only the first is here: 0.37 stands for 0.6.
const UNSOLVED: &str = "004 005 006 007 014 015 016 024 026 034 036 064 114 125 126 135 136 14 142 \
    143 146 161 162 163 164 166 167 172 174 204 205 206 207 224 244 245 264 314 324 334 336 342 344 \
    346 36 362 364 366 37 371 374 377 404 414 416 444 564 604 606 74 744 76 764 774 776";
/// The methods were tuned on these, as well as on the first sample.
const ALSO_TUNED_ON: [&str; 3] = ["007", "37", "764"];
const SAMPLE: usize = 20;
const MOST_VALUES: usize = 1 << 20;
/// A table ends where the peer has used this much time.
const PEERS_TIME: Duration = Duration::from_secs(3);

pub fn octal_games(bench: &mut Bench) {
    let draw = |games: &mut Vec<&'static str>, seed| {
        Rng::new(seed).shuffle(games);
        let mut sample = Vec::from_iter(games.drain(..SAMPLE));
        sample.sort_unstable();
        sample
    };
    let mut games = Vec::from_iter(UNSOLVED.split(' '));
    let tuned_on = draw(&mut games, 1);
    games.retain(|digits| !ALSO_TUNED_ON.contains(digits));
    let held_out = draw(&mut games, 2);
    let well_known = vec!["6", "007", "16", "56", "127", "376"];
    for (name, games) in [
        ("octal/held-out", held_out),
        ("octal/tuned-on", tuned_on),
        ("octal/well-known", well_known),
    ] {
        let ratios = games.iter().map(|digits| octal_game(bench, name, digits));
        let ratios = Vec::from_iter(ratios);
        let work = &format!("geometric mean of the {} above", games.len());
        let peer = "ogs";
        bench.mean(&Row { name, work, peer }, &ratios);
    }
}

fn octal_game(bench: &mut Bench, group: &str, digits: &str) -> Option<f64> {
    let (name, code) = (format!("{group}/0.{digits}"), format!("0.{digits}"));
    if !bench.wants(&name) {
        return None;
    }
    let Runner {
        solver,
        used,
        values,
        ..
    } = race_of_ogs(&code);
    let row = Row {
        name: &name,
        work: &format!("{} values", values.len()),
        peer: &format!("ogs `{solver}`"),
    };
    let ours = timed(|| table(Octal::new(&code), values.len()));
    bench.compare_runs(&row, ours, (used, values))
}

/// One of the two solvers of ogs, and how far it has come.
struct Runner {
    solver: &'static str,
    next: Box<dyn Iterator<Item = u16>>,
    used: Duration,
    values: Vec<u16>,
}

/// The faster solver. The one that has used less time runs next, so both get the same.
fn race_of_ogs(code: &str) -> Runner {
    let game = || code.parse().expect("the code is valid");
    let runner = |solver, next| Runner {
        solver,
        next,
        used: Duration::ZERO,
        values: Vec::with_capacity(MOST_VALUES),
    };
    let plain = RCSolver::<true>::with_capacity(game(), MOST_VALUES);
    let by_parity = RC2Solver::<true>::with_capacity(game(), MOST_VALUES);
    let mut behind = runner("RCSolver", Box::new(plain));
    let mut ahead = runner("RC2Solver", Box::new(by_parity));
    loop {
        if ahead.used < behind.used {
            std::mem::swap(&mut ahead, &mut behind);
        }
        if behind.values.len() == MOST_VALUES {
            return behind;
        }
        if behind.used >= PEERS_TIME {
            return std::cmp::max_by_key(behind, ahead, |runner| runner.values.len());
        }
        behind.used += timed(|| behind.values.extend(behind.next.by_ref().take(512))).0;
    }
}

/// The only rows that go by the clock, so they need idle cores.
pub fn cores(bench: &mut Bench) {
    let len = 1 << 22;
    let mut tables = Vec::new();
    for (name, game, cores) in [
        ("cores/one", Octal::new("0.6"), 1),
        ("cores/all", on_every_core(Octal::new("0.6")), crew::cores()),
    ] {
        if !bench.wants(name) {
            continue;
        }
        let rounds = (0..3).map(|_| {
            let start = Instant::now();
            tables.push(table(game.clone(), len));
            start.elapsed()
        });
        let time = rounds.min().expect("there are rounds");
        let pace = len as f64 / time.as_secs_f64() / 1e6;
        let work = format!("0.6, 2^22 values, cores: {cores}");
        bench.note(
            name,
            &work,
            &format!("{pace:.2} million values a second"),
            time,
        );
    }
    assert!(
        tables.iter().all(|table| *table == tables[0]),
        "threads changed the values of 0.6"
    );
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
