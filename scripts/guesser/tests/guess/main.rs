//! The guesser: what it must find, what it must not, and the Rust that it prints.

mod exploring;
mod problems;
mod tables;

use std::fmt::Write;
use std::process::Command;
use std::{env, fs};

use data::Table;
use guesser::{AtError, Conjecture, Effort, Search, guess};
use tables::{Known, LISTS, known};

/// Vigna's SplitMix64.
fn random(mut state: u64) -> impl FnMut() -> u64 {
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let x = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ (x >> 31)
    }
}

fn is_full_sweep() -> bool {
    env::var_os("NIMKIT_FULL_SWEEP").is_some()
}

/// A search that finds nothing takes seconds in full, so most are cut short.
fn brief_guess(table: &Table) -> Option<Vec<String>> {
    let search = Search {
        effort: Effort::Brief,
        ..Search::default()
    };
    search.guess(table).map(|found| found.formula())
}

impl Known {
    fn lengths(&self) -> std::ops::RangeInclusive<usize> {
        if self.arity == LISTS {
            1..=4
        } else {
            self.arity..=self.arity
        }
    }

    fn positions(&self) -> Vec<Vec<u64>> {
        let longer = |start: Vec<u64>| {
            (self.range.0..=self.range.1).map(move |x| [&start[..], &[x]].concat())
        };
        let of_length = |length| {
            (0..length).fold(vec![vec![]], |starts, _| {
                Vec::from_iter(starts.into_iter().flat_map(longer))
            })
        };
        self.lengths().flat_map(of_length).collect()
    }

    fn table(&self) -> Table {
        let row = |at: Vec<u64>| (at.clone(), (self.value)(&at));
        let rows = self.positions().into_iter().map(row);
        if self.arity == LISTS {
            Table::from_lists(rows)
        } else {
            Table::from_rows(rows)
        }
        .unwrap()
    }

    /// Random arguments, and the rare ones on which the sparse sets turn.
    fn far_positions(&self) -> Vec<Vec<u64>> {
        let mut next = random(1);
        let length = if self.arity == LISTS { 41 } else { self.arity };
        let mut any = || {
            (0..length)
                .map(|_| self.range.1 + next() % (self.far - self.range.1))
                .collect()
        };
        let mut positions: Vec<Vec<u64>> = (0..12).map(|_| any()).collect();
        let fibonacci = [
            259_695_496_911_122_585,
            420_196_140_727_489_673,
            679_891_637_638_612_258,
        ];
        let rare = [
            1 << 39,
            1 << 38,
            3 << 37,
            3 << 38,
            999_983 * 999_983,
            999_979 * 999_983,
        ];
        for x in rare.into_iter().chain(fibonacci).filter(|&x| x <= self.far) {
            for other in [x, self.range.0].into_iter().chain(fibonacci) {
                positions.push((0..length).map(|at| [x, other][at % 2]).collect());
            }
        }
        positions.dedup();
        positions
    }
}

/// Compiles the printed functions, and returns what each gives at its positions.
fn run_printed(cases: &[(Conjecture, Vec<Vec<u64>>)]) -> Vec<i128> {
    let (mut source, mut calls, mut input) = (String::new(), String::new(), String::new());
    for (index, (conjecture, positions)) in cases.iter().enumerate() {
        source += &conjecture.rust_named(&format!("f{index}"));
        let arguments: Vec<_> = match conjecture.takes_a_list() {
            true => vec!["&x[1..]".to_owned()],
            false => (1..=positions[0].len())
                .map(|at| format!("x[{at}]"))
                .collect(),
        };
        writeln!(
            calls,
            "{index} => i128::from(f{index}({})),",
            arguments.join(", ")
        )
        .unwrap();
        for position in positions {
            let numbers: Vec<_> = position.iter().map(u64::to_string).collect();
            writeln!(input, "{index} {}", numbers.join(" ")).unwrap();
        }
    }
    let main = "for line in include_str!(\"input\").lines() {
        let x: Vec<u64> = line.split(' ').map(|x| x.parse().unwrap()).collect();";
    let dir = tempfile::tempdir().unwrap();
    let source = format!(
        "{source}fn main() {{ {main} println!(\"{{}}\", match x[0] {{ {calls} _ => 0 }}); }} }}"
    );
    fs::write(dir.path().join("input"), input).unwrap();
    fs::write(dir.path().join("main.rs"), source).unwrap();
    // Set this to the oldest judge's compiler to check that one.
    let rustc = env::var_os("NIMKIT_OLDEST_RUSTC").unwrap_or("rustc".into());
    let flags = ["--edition=2021", "-Dwarnings", "main.rs"];
    let built = Command::new(rustc)
        .args(flags)
        .current_dir(&dir)
        .output()
        .unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let ran = Command::new(dir.path().join("main")).output().unwrap();
    assert!(
        ran.status.success(),
        "{}",
        String::from_utf8_lossy(&ran.stderr)
    );
    String::from_utf8(ran.stdout)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn each_function_is_recovered_and_its_rust_agrees_far_beyond_the_table() {
    let (mut cases, mut expected, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for known in known() {
        let table = known.table();
        let positions = [known.positions(), known.far_positions()].concat();
        let is_two_valued = table.rows().all(|row| matches!(row.value, 0 | 1));
        let outcomes = is_two_valued.then(|| table.outcomes());
        for table in [table].into_iter().chain(outcomes) {
            let Some(conjecture) = guess(&table) else {
                faults.push(format!("{}: nothing found", known.name));
                continue;
            };
            let formula = conjecture.formula().join("; ");
            println!("{}: {formula:.300}", known.name);
            if let Some(at) = positions
                .iter()
                .find(|at| conjecture.at(at) != Ok((known.value)(at)))
            {
                faults.push(format!("{}: {formula:.300} is wrong at {at:?}", known.name));
                continue;
            }
            expected.extend(positions.iter().map(|at| (known.name, (known.value)(at))));
            cases.push((conjecture, positions.clone()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    let printed = run_printed(&cases);
    assert_eq!(printed.len(), expected.len());
    for (printed, (name, expected)) in printed.into_iter().zip(expected) {
        assert_eq!(printed, expected, "{name}");
    }
}

#[test]
fn one_late_wrong_row_is_never_explained_away() {
    let known = known().into_iter().filter(|known| known.arity != LISTS);
    for known in known.step_by(if is_full_sweep() { 7 } else { 25 }) {
        let table = known.table();
        let spoiled = table.rows().len() * 9 / 10;
        let rows = table.rows().enumerate();
        let rows = rows.map(|(at, row)| (row.arguments, row.value + i128::from(at == spoiled)));
        assert_eq!(
            brief_guess(&Table::from_rows(rows).unwrap()),
            None,
            "{}",
            known.name
        );
    }
}

#[test]
fn nothing_is_found_in_random_data() {
    let mut next = random(7);
    for _ in 0..if is_full_sweep() { 2 } else { 1 } {
        for (length, choices) in [(12, 9), (30, 2), (30, 3), (100, 2), (100, 1000), (1000, 2)] {
            let values: Vec<i128> = (0..length).map(|_| (next() % choices).into()).collect();
            assert_eq!(
                brief_guess(&Table::from_sequence(values.clone()).unwrap()),
                None,
                "{values:?}"
            );
        }
        let sparse = (0..400).map(|_| next().is_multiple_of(10).into());
        assert_eq!(brief_guess(&Table::from_sequence(sparse).unwrap()), None);
        let grid = (0..100).map(|cell| ([cell / 10, cell % 10], (next() % 2).into()));
        assert_eq!(brief_guess(&Table::from_rows(grid).unwrap()), None);
    }
}

#[test]
fn nothing_is_found_in_the_starts_of_the_unsolved_games() {
    // Each splits what is left of a heap in two: unequal parts, or one part that may be empty.
    let values = |is_grundys: bool| {
        let mut values: Vec<i128> = Vec::new();
        for n in 0..3000usize {
            let left = if is_grundys { n } else { n.saturating_sub(1) };
            let is_legal = |&part: &usize| {
                if is_grundys {
                    part > 0 && 2 * part < n
                } else {
                    left > 0
                }
            };
            let parts = (0..=left / 2).filter(is_legal);
            let reached: Vec<_> = parts
                .map(|part| values[part] ^ values[left - part])
                .collect();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        values
    };
    let (grundys, officers) = (values(true), values(false));
    assert_eq!(grundys[..14], [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
    assert_eq!(officers[..10], [0, 0, 1, 2, 0, 1, 2, 3, 1, 2]);
    for values in [grundys, officers] {
        let lengths: &[usize] = if is_full_sweep() {
            &[1, 6, 13, 19, 30, 49, 200, 3000]
        } else {
            &[1, 13, 49]
        };
        for &length in lengths {
            let table = Table::from_sequence(values[..length].to_vec()).unwrap();
            for table in [table.outcomes(), table] {
                assert_eq!(brief_guess(&table), None, "{length} values");
            }
        }
    }
}

#[test]
fn a_block_of_early_losses_is_a_formula() {
    let table = Table::from_sequence((0..300).map(|n| i128::from(n >= 40))).unwrap();
    assert_eq!(guess(&table.outcomes()).unwrap().at(&[1 << 60]), Ok(1));
}

#[test]
fn the_rust_negates_a_comparison_as_a_person_would() {
    let last_line = |arity: u32, side: u64, wins: fn(&[u64]) -> bool| {
        let position = |index: u64| (0..arity).map(move |at| index / side.pow(at) % side);
        let positions = (0..side.pow(arity)).map(|index| Vec::from_iter(position(index)));
        let rows = positions.map(|at| (at.clone(), wins(&at).into()));
        let rust = guess(&Table::from_rows(rows).unwrap().outcomes())
            .unwrap()
            .rust();
        rust.lines().nth_back(1).unwrap().trim().to_owned()
    };
    assert_eq!(
        last_line(1, 200, |x| x[0].isqrt().pow(2) != x[0]),
        "square_root(n).pow(2) != n"
    );
    assert_eq!(last_line(2, 20, |x| x[0] >= x[1]), "a >= b");
    assert_eq!(last_line(3, 8, |x| x[0] ^ x[1] != x[2]), "(a ^ b ^ c) != 0");
}

#[test]
fn extreme_numbers_do_not_overflow() {
    let (top, mut next) = (u64::MAX, random(3));
    let values = [top.into(), i64::MIN.into(), 0];
    for arity in 1..=3 {
        let rows = (0..60).map(|at| {
            (
                vec![top - at * (top / 61); arity],
                values[next() as usize % 3],
            )
        });
        assert_eq!(brief_guess(&Table::from_rows(rows).unwrap()), None);
    }
    let cliff = (0..30).map(|back| ([top - back], values[usize::from(back > 10)]));
    assert_eq!(brief_guess(&Table::from_rows(cliff).unwrap()), None);
    let parity = Table::from_rows((top - 99..=top).map(|n| ([n], (n % 2).into())));
    assert_eq!(guess(&parity.unwrap()).unwrap().at(&[top]), Ok(1));
}

#[test]
fn at_is_exact_past_64_bits_and_refuses_what_it_cannot_know() {
    let table = Table::from_rows((1..50).map(|n| ([n], (3 * n + 1).into()))).unwrap();
    let conjecture = guess(&table).unwrap();
    assert_eq!(conjecture.at(&[u64::MAX]), Ok(3 * i128::from(u64::MAX) + 1));
    assert!(matches!(
        conjecture.at(&[0]),
        Err(AtError::BelowTable { .. })
    ));
    assert!(matches!(conjecture.at(&[1, 2]), Err(AtError::Arity { .. })));
}

#[test]
fn a_long_rising_period_is_no_formula() {
    // It has period 343 with an increase of 1, until the fifth digit turns at 2401.
    let weighted = |n: i128| n % 7 * 3 + n / 7 % 7 * 5 + n / 49 % 7 * 2 + n / 343 % 7;
    assert_eq!(
        brief_guess(&Table::from_sequence((0..1800).map(weighted)).unwrap()),
        None
    );
}

#[test]
fn a_list_has_a_value_at_any_length_but_not_below_its_table() {
    let known = known()
        .into_iter()
        .find(|known| known.name == "least first");
    let conjecture = guess(&known.unwrap().table()).unwrap();
    assert_eq!(conjecture.extent(), "lists of 1 to 4 numbers in 1..=6");
    assert_eq!(conjecture.at(&[9, 10, 11, 12, 13, 8]), Ok(1));
    assert_eq!(
        conjecture.at(&[3, 0]),
        Err(AtError::BelowItems { least: 1, given: 0 })
    );
}
