//! The one-heap games that have a formula or a table of their own.

use snippets::{Outcome, Play};

use super::error::ValuesError;
use super::reach::Progress;
use crate::games::{Ending, Game, GameError, OneHeap, Position, Verdict};

/// The last heap of a list of values by formula.
const LONGEST_LIST: u64 = 10_000_000;
/// The last heap of a list of misere outcomes that no formula gives.
const LONGEST_SEARCHED: u64 = 100;
/// The heaps between two reports.
const STRIDE: u64 = 1 << 14;

/// Refuses a table to `last` unless the game has that position.
pub(super) fn check(game: &Game, last: u64) -> Result<(), ValuesError> {
    if let OneHeap::EachAlone = method(game, last)? {
        single(game, last)?;
    }
    Ok(())
}

/// The values up to heap `last`, or to the end of a game that has fewer positions.
pub(super) fn values(
    game: &Game,
    last: u64,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<u64>, ValuesError> {
    let values = match method(game, last)? {
        OneHeap::Together { table, .. } => table(last as usize),
        OneHeap::EachAlone => (0..=last)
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

/// Who wins each heap up to `last` in misere play.
pub(super) fn misere_outcomes(
    game: &Game,
    last: u64,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<Outcome>, ValuesError> {
    let (name, abilities) = (game.to_string(), game.entry().abilities);
    if abilities.one_heap.is_none() && abilities.ending != Ending::AlwaysMisere {
        return Err(ValuesError::NotOneHeap { name });
    }
    ValuesError::check_limit(last, LONGEST_LIST)?;
    let outcome = |heap: u64| {
        let position = game.position(&[heap.to_string()], Play::Misere)?;
        if let Some(known) = position.known_outcome() {
            return Ok(known);
        }
        if heap > LONGEST_SEARCHED {
            let limit = LONGEST_SEARCHED;
            return Err(ValuesError::TooLong { last, limit });
        }
        Ok(Outcome::win_if(position.best()?.verdict == Verdict::Win))
    };
    // A last heap that is out of reach is refused before any other work.
    outcome(last)?;
    let heaps = (0..=last).inspect(|&heap| {
        if heap % STRIDE == 0 {
            report(Progress { heap, steps: 0 });
        }
    });
    heaps.map(outcome).collect()
}

fn method(game: &Game, last: u64) -> Result<OneHeap, ValuesError> {
    let (name, abilities) = (game.to_string(), game.entry().abilities);
    if abilities.ending == Ending::AlwaysMisere {
        return Err(ValuesError::AlwaysMisere { name });
    }
    let method = abilities.one_heap.ok_or(ValuesError::NotOneHeap { name })?;
    let limit = match method {
        OneHeap::EachAlone => LONGEST_LIST,
        OneHeap::Together { limit, .. } => limit,
    };
    ValuesError::check_limit(last, limit).map(|()| method)
}

fn single(game: &Game, heap: u64) -> Result<Position, GameError> {
    game.position(&[heap.to_string()], Play::Normal)
}
