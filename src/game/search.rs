//! The searches behind the provided methods of [`Game`]. Each stops wherever a formula takes over.
//!
//! A game's plain functions call these and not the methods. To a bundle, a trait in sight means that
//! any call of the same name may be to its method.

use std::collections::HashSet;

use super::values::{reduce, Values};
use super::{stop_if, Game, Solved};
use crate::solve::afford;
use crate::solve::sums::{Stop, SumSearch};
use crate::{Grundy, Outcome, Play};

pub fn grundy<G: Game + ?Sized>(game: &G, position: G::Position, budget: u64) -> Solved<Grundy> {
    Values::new(game, budget).of(game.parts(position))
}

pub fn outcome<G: Game + ?Sized>(
    game: &G,
    position: G::Position,
    play: Play,
    budget: u64,
) -> Solved<Outcome> {
    let parts = game.parts(position);
    known_outcome(game, &parts, play).map_or_else(|| outcomes(game, play, budget)(parts), Ok)
}

pub fn winning_move<G: Game + ?Sized>(
    game: &G,
    position: G::Position,
    play: Play,
    budget: u64,
) -> Solved<Option<G::Position>> {
    let known = |position: &G::Position| known_outcome(game, &game.parts(position.clone()), play);
    if known(&position) == Some(Outcome::Loss) {
        return Ok(None);
    }
    let mut undecided = Vec::new();
    for next in all_options(game, &position, budget)? {
        match known(&next) {
            Some(Outcome::Loss) => return Ok(Some(next)),
            Some(Outcome::Win) => {}
            None => undecided.push(next),
        }
    }
    let mut search = outcomes(game, play, budget);
    for next in undecided {
        if search(game.parts(next.clone()))?.is_loss() {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

pub fn winning_moves<G: Game + ?Sized>(
    game: &G,
    position: G::Position,
    play: Play,
    budget: u64,
) -> Solved<Vec<G::Position>> {
    let mut winning = Vec::new();
    if known_outcome(game, &game.parts(position.clone()), play) == Some(Outcome::Loss) {
        return Ok(winning);
    }
    let (mut search, mut seen) = (outcomes(game, play, budget), HashSet::new());
    for next in all_options(game, &position, budget)? {
        if search(game.parts(next.clone()))?.is_loss() && seen.insert(next.clone()) {
            winning.push(next);
        }
    }
    Ok(winning)
}

pub fn lower_to<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
    value: Grundy,
    budget: u64,
) -> Solved<Option<G::Position>> {
    let (mut values, mut tried, mut found) = (Values::new(game, budget), 0, Ok(None));
    _ = game.moves(position, |next| {
        tried += 1;
        let after = afford(tried, budget).and_then(|()| values.of(game.parts(next.clone())));
        found = after.map(|after| (after == value).then_some(next));
        stop_if(found != Ok(None))
    });
    found
}

fn all_options<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
    budget: u64,
) -> Solved<Vec<G::Position>> {
    let options = game.options(position, budget.saturating_add(1));
    afford(options.len() as u128, budget).map(|()| options)
}

fn known_outcome<G: Game + ?Sized>(game: &G, parts: &[G::Position], play: Play) -> Option<Outcome> {
    match parts {
        [] => Some(play.terminal_outcome()),
        [part] => game.known_outcome(part, play),
        _ if play == Play::Misere => None,
        _ => {
            let (known, unknown) = reduce(game, parts.to_vec());
            match &unknown[..] {
                [] => Some(known.outcome()),
                [part] if known == Grundy::ZERO => game.known_outcome(part, play),
                _ => None,
            }
        }
    }
}

/// A search that is given the parts of positions, and keeps its memo from one to the next.
fn outcomes<G: Game + ?Sized>(
    game: &G,
    play: Play,
    budget: u64,
) -> impl FnMut(Vec<G::Position>) -> Solved<Outcome> + '_ {
    let (mut values, mut sums) = (Values::new(game, budget), SumSearch::new(play, budget));
    move |parts| {
        if G::SPLITS && play == Play::Normal {
            return values.of(parts).map(Grundy::outcome);
        }
        let found = sums.outcome(
            parts,
            |parts| known_outcome(game, parts, play),
            |part, visit| game.moves(part, |next| visit(game.parts(next))),
        );
        found.map_err(Stop::into_error)
    }
}
