//! Runs nimkit and its peers in turns, checks that they agree, and prints the ratios.
//!
//! `cargo bench-peers [FILTER...]` runs the rows whose name holds a filter, or all of them.

mod bundling;
#[path = "../../named/src/values/crew.rs"]
mod crew;
mod first_builds;
mod frame;
mod judging;
mod memory;
mod nimbers;
mod numbers;
mod partisan;
mod solver;
mod tables;
mod tools;

use std::process::ExitCode;

use frame::Bench;

/// Each file's rows, in the order of the printed table.
const GROUPS: &[fn(&mut Bench)] = &[
    tables::octal_games,
    tables::cores,
    tables::grundys_game,
    tables::subtraction_games,
    nimbers::products,
    numbers::reading_and_writing,
    solver::generic_solver,
    partisan::empty_boards,
    partisan::random_boards,
    judging::tiny_cases,
    judging::stress_rounds,
    judging::long_output,
    bundling::solutions,
    bundling::growing_library,
    first_builds::beside_the_baseline,
];

fn main() -> ExitCode {
    let mut bench = Bench::new(std::env::args().skip(1).collect());
    for rows in GROUPS {
        rows(&mut bench);
    }
    bench.finish()
}
