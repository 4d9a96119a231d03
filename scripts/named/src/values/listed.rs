//! The one-heap games that have a formula or a table of their own.

use snippets::Play;
use snippets::games::fibonacci_nim;

use super::{Progress, ValuesError};
use crate::games::{Game, GameError, Position};

/// The last heap of a list of values by formula.
const LONGEST_LIST: u64 = 10_000_000;
/// The last heap of Fibonacci Nim's table, which takes quadratic time.
const LONGEST_FIBONACCI: u64 = 20_000;
/// The heaps between two reports.
const STRIDE: u64 = 1 << 14;

enum Method {
    Formula,
    FibonacciTable,
}

/// Refuses a table to `last` unless the game has that position.
pub(super) fn check(game: &Game, last: u64) -> Result<(), ValuesError> {
    method(game, last)?;
    single(game, last)?;
    Ok(())
}

/// The values up to heap `last`, or to the end of a game that has fewer positions.
pub(super) fn values(
    game: &Game,
    last: u64,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<u64>, ValuesError> {
    let values = match method(game, last)? {
        Method::FibonacciTable => fibonacci_nim::grundy_table(last as usize),
        Method::Formula => (0..=last)
            .map_while(|heap| {
                if heap % STRIDE == 0 {
                    report(Progress { heap, steps: 0 });
                }
                single(game, heap).ok()?.grundy()
            })
            .collect(),
    };
    Ok(values.into_iter().map(|value| value.0).collect())
}

fn method(game: &Game, last: u64) -> Result<Method, ValuesError> {
    let name = game.to_string();
    let (method, limit) = match name.split(':').next() {
        Some("nim" | "lasker" | "100" | "count" | "ring" | "coins") => {
            (Method::Formula, LONGEST_LIST)
        }
        Some("fibonacci") => (Method::FibonacciTable, LONGEST_FIBONACCI),
        Some("21") => return Err(ValuesError::AlwaysMisere { name }),
        _ => return Err(ValuesError::NotOneHeap { name }),
    };
    ValuesError::check_limit(last, limit).map(|()| method)
}

fn single(game: &Game, heap: u64) -> Result<Position, GameError> {
    game.position(&[heap.to_string()], Play::Normal)
}
