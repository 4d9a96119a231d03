//! Every way of filling a table gives the values of the naive method.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use snippets::games::{grundy::GrundysGame, octal::Octal, subtraction::Subtraction};
use snippets::math::random::Rng;
use snippets::solve::period;
use snippets::tables::{Blocks, Crew, HeapGame, Job, Rules, Shortcuts, TableError};

use crate::{is_full_sweep, naive};

/// Batches start past heap 1024 and witnesses at 4096, which leaves them two whole spans.
const ENGAGED: usize = 8500;
/// Past the heaps at which the rings of planes and of witnesses wrap around.
const WRAPPED: usize = 140_000;

const fn path(blocks: Blocks, avx2: bool) -> Shortcuts {
    Shortcuts {
        period: false,
        blocks,
        avx2,
    }
}

const BLOCK_PATHS: [Shortcuts; 2] = [path(Blocks::Always, true), path(Blocks::Always, false)];
const SIEVE_PATHS: [Shortcuts; 2] = [path(Blocks::Sieved, true), path(Blocks::Sieved, false)];
const PATHS: [Shortcuts; 6] = [
    BLOCK_PATHS[0],
    BLOCK_PATHS[1],
    SIEVE_PATHS[0],
    SIEVE_PATHS[1],
    path(Blocks::Never, false),
    Shortcuts::ALL,
];

fn assert_paths_give<R: Rules + Clone>(
    name: &str,
    game: &HeapGame<R>,
    paths: &[Shortcuts],
    expected: &[u16],
) {
    // With no path, the game is as a submission has it.
    for path in paths.iter().map(Some).chain([None]) {
        let game = path.map_or_else(|| game.clone(), |&path| game.clone().shortcuts(path));
        let values = game.into_table(expected.len() - 1);
        let wrong = (0..expected.len()).find(|&heap| values[heap] != expected[heap]);
        assert_eq!(wrong, None, "the first wrong heap of {name} by {path:?}");
    }
}

/// All codes from 0.000 to 0.777, or `sample` of them.
fn three_digit_codes(sample: usize) -> Vec<String> {
    let mut codes: Vec<_> = (0..512).map(|code| format!("0.{code:03o}")).collect();
    if !is_full_sweep() {
        Rng::new(sample as u64).shuffle(&mut codes);
        codes.truncate(sample);
    }
    codes
}

fn check_octal(code: &str, len: usize) {
    let expected = naive::table(len, |values| naive::octal(code, values));
    assert_paths_give(code, &Octal::new(code), &PATHS, &expected);
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn three_digit_octal_games() {
    for code in three_digit_codes(12) {
        check_octal(&code, ENGAGED);
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn octal_games_of_each_kind() {
    // Sparse, sparse by the heap's parity, not sparse, and with a split that takes nothing.
    for code in ["0.6", "0.127", "0.106", "0.007", "4.045"] {
        check_octal(code, ENGAGED);
    }
}

/// The filter has a second group of tables from 1024 on, and none from 2048 on.
#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn octal_games_with_high_values() {
    for (code, passes) in [("0.564", 1024), ("0.764", 2048)] {
        let expected = naive::table(2 * ENGAGED, |values| naive::octal(code, values));
        assert!(expected.iter().any(|&value| value >= passes));
        assert_paths_give(code, &Octal::new(code), &SIEVE_PATHS, &expected);
    }
}

/// So a budget ends at the same heap on every machine.
#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn threads_and_vectors_change_no_value_and_no_count_of_steps() {
    static MOST_JOBS: AtomicUsize = AtomicUsize::new(0);
    fn run(jobs: Vec<Job>) {
        MOST_JOBS.fetch_max(jobs.len(), Relaxed);
        std::thread::scope(|scope| {
            for job in jobs.into_iter().rev() {
                scope.spawn(job);
            }
        });
    }
    let crew = Crew { size: 3, run };
    for (code, blocks) in [
        ("0.6", Blocks::Always),
        ("0.644", Blocks::Always),
        ("0.007", Blocks::Sieved),
        ("0.744", Blocks::WhereQuicker),
    ] {
        let game = |avx2| Octal::new(code).shortcuts(path(blocks, avx2));
        let table = |mut game: Octal| (game.table(3 * ENGAGED).to_vec(), game.steps_spent());
        let expected = table(game(true));
        assert!(table(game(false)) == expected, "{code}, portable");
        assert!(table(game(true).with_crew(crew)) == expected, "{code}");
        assert!(MOST_JOBS.swap(0, Relaxed) >= 3, "{code} shared no work");
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn long_octal_codes() {
    let mut rng = Rng::new(3);
    for _ in 0..if is_full_sweep() { 30 } else { 3 } {
        // A few digits, some of which take more than a block.
        let mut digits = vec![b'0'; rng.pick(&[5, 9, 40, 300, 2500])];
        for _ in 0..4 {
            let place = rng.range(0..digits.len());
            digits[place] += rng.range(0..=b'7' - digits[place]);
        }
        let digits = String::from_utf8(digits).unwrap();
        check_octal(&format!("{}.{digits}", rng.pick(&[0, 0, 4])), ENGAGED);
    }
    // Splits whose takes lie within a batch, within a block, and further apart.
    for gap in [127, 200, 600] {
        check_octal(&format!("0.6{}4", "0".repeat(gap)), ENGAGED);
    }
}

/// A period that is proved from naive values gives the truth for a table of any length.
#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn periodic_octal_games_far_past_their_proof() {
    let mut known: Vec<Vec<u16>> = Vec::new();
    for code in three_digit_codes(10) {
        let start = naive::table(1200, |values| naive::octal(&code, values));
        let period = period::proved_by_guy_smith(&start, 3);
        let Some(period) = period.filter(|_| !known.contains(&start)) else {
            continue;
        };
        let heaps = 0..WRAPPED as u64;
        let expected: Vec<_> = heaps.map(|heap| start[period.index(heap)]).collect();
        assert_paths_give(&code, &Octal::new(&code), &BLOCK_PATHS[..1], &expected);
        known.push(start);
    }
    assert!(known.len() >= 3);
}

/// A whole naive table is out of reach here, so the mex rule is checked on some heaps.
#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn long_tables_obey_the_mex_rule() {
    fn check<R: Rules + Clone>(name: &str, game: HeapGame<R>, next: impl Fn(&[u16]) -> u16) {
        let values = game.clone().shortcuts(BLOCK_PATHS[0]).into_table(WRAPPED);
        assert_paths_give(name, &game, &BLOCK_PATHS[1..], &values);
        let mut rng = Rng::new(4);
        let heaps = (0..300).map(|_| rng.range(ENGAGED..WRAPPED));
        let wraps = [1 << 16, 1 << 17].into_iter();
        for heap in heaps.chain(wraps.flat_map(|wrap| wrap - 3..wrap + 260)) {
            assert_eq!(values[heap], next(&values[..heap]), "{name} at {heap}");
        }
    }
    check("Grundy's game", GrundysGame::new(), naive::grundys_game);
    let codes = ["0.106", "0.6", "0.104", "0.376", "0.454", "0.644", "0.774"];
    for code in &codes[..if is_full_sweep() { codes.len() } else { 1 }] {
        check(code, Octal::new(code), |values| naive::octal(code, values));
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn grundys_game() {
    let expected = naive::table(3 * ENGAGED, naive::grundys_game);
    assert_paths_give("Grundy's game", &GrundysGame::new(), &PATHS, &expected);
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn record_values_are_the_published_ones() {
    let first_with = |values: &[u16], value| values.iter().position(|&other| other == value);
    let last = if is_full_sweep() { 800_000 } else { 50_000 };
    let values = GrundysGame::new().into_table(last);
    assert_eq!(first_with(&values, 230), Some(45_668));
    if is_full_sweep() {
        assert_eq!(first_with(&values, 231), Some(763_622));
        assert_eq!(
            first_with(Octal::new("0.6").table(last), 302),
            Some(671_288)
        );
    }
}

/// The model answer to cses-2207 relies on this up to 10^6.
#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn grundys_game_has_no_lost_heap_past_1222() {
    let last = if is_full_sweep() { 1_000_000 } else { 50_000 };
    let values = GrundysGame::new().into_table(last);
    assert_eq!(values.iter().rposition(|&value| value == 0), Some(1222));
}

/// Gives the largest value.
fn check_subtraction(game: Subtraction, amounts: &[u64], len: usize) -> u16 {
    let expected = naive::table(len, |values| naive::subtraction(amounts, values));
    assert_paths_give(&format!("{amounts:?}"), &game, &PATHS, &expected);
    expected.into_iter().fold(0, u16::max)
}

#[test]
fn subtraction_games() {
    let mut rng = Rng::new(5);
    for _ in 0..if is_full_sweep() { 1000 } else { 100 } {
        let most = rng.pick(&[8, 20, 70, 130, 1000, 9000]);
        let count = rng.pick(&[0, 1, 2, 3, 4, 5, 7, 10, 30, 100]);
        let amounts: Vec<u64> = (0..count).map(|_| rng.range(1..=most)).collect();
        check_subtraction(Subtraction::new(&amounts), &amounts, 9000);
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn subtraction_games_with_high_values() {
    let squares: Vec<u64> = (1..=200).map(|root| root * root).collect();
    assert!(check_subtraction(Subtraction::squares(), &squares, 40_000) > 32);
    // The values climb through every layer and past them, then fall back.
    let nearly_all: Vec<u64> = (1..=1000).chain([1500]).collect();
    assert!(check_subtraction(Subtraction::new(&nearly_all), &nearly_all, 5000) >= 1000);
}

#[test]
fn a_value_that_no_table_holds_is_an_error() {
    let error = TableError::ValueTooLarge { heap: 65_536 };
    assert_eq!(Subtraction::range(1..=70_000).try_table(70_000), Err(error));
}

#[test]
fn the_sieve_saves_steps_and_changes_no_value() {
    let (mut plain, mut sieved) = (Octal::new("0.007"), Octal::new("0.007").with_sieve());
    assert!(plain.table(ENGAGED) == sieved.table(ENGAGED));
    assert!(sieved.steps_spent() < plain.steps_spent());
}
