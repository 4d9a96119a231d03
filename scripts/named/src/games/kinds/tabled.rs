//! The games whose values come from a table: subtraction games, octal games and Grundy's game.

use std::rc::Rc;

use snippets::game::Game;
use snippets::games::grundy::GrundysGame;
use snippets::games::octal::Octal;
use snippets::games::subtraction::Subtraction;
use snippets::tables::{
    HeapGame, Legality, MisereQuotient, Move, QuotientError, TableError, Tabled,
};
use snippets::{Grundy, Play};

use crate::games::answer::Solution;
use crate::games::entry::{Abilities, Entry};
use crate::games::erased::{AnyGame, built};
use crate::games::error::{GameError, Read, Solved};
use crate::games::interface::{Answers, MoveInSum, TableRules, by_last_move};
use crate::games::notation::on_heaps::OnHeaps;
use crate::games::notation::text::positive;
use crate::games::reasons::values_reason;
use crate::games::scene::{HeapKind, Heaps, Piece};
use crate::values::on_every_core;

/// The steps that a table may take: fewer than the default, so that a refusal comes quickly.
const TABLE_BUDGET: u64 = 3_000_000_000;

/// A misere search of more objects than this seldom ends within its budget.
const SEARCHED_OBJECTS: u64 = 60;

/// The most amounts in a set that is not one range.
const MOST_AMOUNTS: u64 = 1_000_000;

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "sub:AMOUNTS",
        position: "heaps",
        rule: "take from one heap one of the amounts AMOUNTS",
        example: "sub:1,3,4 6 10",
        abilities: Abilities::HEAP,
        build: |parameters| listed_amounts(parameters[0]),
    },
    Entry {
        pattern: "sub:squares",
        position: "heaps",
        rule: "take a square number from one heap",
        example: "sub:squares 9 15",
        abilities: Abilities::HEAP,
        build: |_| subtraction(Subtraction::squares()),
    },
    Entry {
        pattern: "sub:fibonacci",
        position: "heaps",
        rule: "take a Fibonacci number from one heap",
        example: "sub:fibonacci 7 12",
        abilities: Abilities::HEAP,
        build: |_| subtraction(Subtraction::fibonacci()),
    },
    Entry {
        pattern: "sub:powers:BASE",
        position: "heaps",
        rule: "take a power of BASE, such as 1, from one heap",
        example: "sub:powers:4 9 17",
        abilities: Abilities::HEAP,
        build: |parameters| subtraction(Subtraction::powers(positive("BASE", parameters[0])?)),
    },
    Entry {
        pattern: "octal:CODE",
        position: "heaps",
        rule: "take n from a heap, leaving none (1), one (2) or two heaps (4) as digit n of CODE allows",
        example: "octal:0.16 7 9",
        abilities: Abilities::HEAP,
        build: |parameters| octal(parameters[0]),
    },
    Entry {
        pattern: "kayles",
        position: "rows of pins",
        rule: "take one pin, or two neighbours, from anywhere in a row",
        example: "kayles 5 7",
        abilities: Abilities::HEAP,
        build: |_| octal("0.77"),
    },
    Entry {
        pattern: "dawson",
        position: "rows of pins",
        rule: "take a pin together with its neighbours in the row",
        example: "dawson 6 9",
        abilities: Abilities::HEAP,
        build: |_| octal("0.137"),
    },
    Entry {
        pattern: "grundy",
        position: "heaps",
        rule: "split one heap into two of different sizes",
        example: "grundy 8 6",
        abilities: Abilities::HEAP,
        build: |_| tabled(GrundysGame::new(), TableRules::Grundy),
    },
];

fn tabled<R: Legality + Clone + 'static>(
    game: HeapGame<R>,
    kind: fn(HeapGame<R>) -> TableRules,
) -> Read<AnyGame> {
    let game = on_every_core(game);
    let table_rules = Some(Rc::new(kind(game.clone())));
    Ok(AnyGame {
        table_rules,
        ..built(Tabled::new(game.budget(TABLE_BUDGET)))?
    })
}

fn subtraction(game: Subtraction) -> Read<AnyGame> {
    tabled(game, TableRules::Subtraction)
}

fn octal(code: &str) -> Read<AnyGame> {
    let game = code.parse::<Octal>().map_err(|error| error.to_string())?;
    tabled(game, TableRules::Octal)
}

fn listed_amounts(list: &str) -> Read<AnyGame> {
    let range = |item: &str| {
        let (least, most) = item.split_once('-').unwrap_or((item, item));
        let range = positive("an amount", least)?..=positive("an amount", most)?;
        if range.is_empty() {
            return Err(format!("the range {item} must go upwards"));
        }
        Ok(range)
    };
    let ranges = list.split(',').map(range).collect::<Read<Vec<_>>>()?;
    let amounts = || ranges.iter().cloned().flatten();
    let game = match &ranges[..] {
        [only] => Subtraction::range(only.clone()),
        _ if amounts().nth(MOST_AMOUNTS as usize).is_none() => Subtraction::new(amounts()),
        _ => return Err(format!("the limit is {MOST_AMOUNTS} amounts, or one range")),
    };
    subtraction(game)
}

/// Asks the table, or where that would search, first the quotient.
///
/// Each of the two reaches positions that the other does not. A quotient can take seconds to fail,
/// so on a small position it gets its whole budget only after the search has failed.
fn ask<R: Legality, T>(
    game: &Tabled<R>,
    heaps: &[u64],
    play: Play,
    of_table: impl FnOnce(&mut HeapGame<R>) -> Result<T, TableError>,
    of_quotient: impl Fn(&mut MisereQuotient<R>) -> Result<T, QuotientError>,
) -> Solved<T> {
    if play == Play::Normal || R::MISERE_FOLLOWS_NIM {
        return Ok(of_table(&mut game.table())?);
    }
    let mut quotient = game.quotient();
    if heaps.iter().copied().fold(0, u64::saturating_add) > SEARCHED_OBJECTS {
        quotient.set_budget(TABLE_BUDGET);
    }
    let found = of_quotient(&mut quotient).or_else(|_| of_table(&mut game.table()));
    Ok(found.or_else(|_| {
        quotient.set_budget(TABLE_BUDGET);
        of_quotient(&mut quotient)
    })?)
}

fn winning_move<R: Legality>(game: &Tabled<R>, heaps: &[u64], play: Play) -> Solved<Option<Move>> {
    let of_table = |table: &mut HeapGame<R>| table.try_winning_move(heaps, play);
    ask(game, heaps, play, of_table, |quotient| {
        quotient.try_winning_move(heaps)
    })
}

/// These ask the table itself, whose errors say how far it reaches.
impl<R: Legality + Clone + 'static> Answers for Tabled<R> {
    fn best(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Solved<Solution<Vec<u64>>> {
        let found = winning_move(self, heaps, play)?;
        let next = found.map(|found| found.apply(heaps));
        Ok(by_last_move(self, heaps, play, next))
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, limit: u64) -> Solved<Vec<Vec<u64>>> {
        let of_table = |table: &mut HeapGame<R>| table.try_winning_moves(heaps, play);
        let found = ask(self, heaps, play, of_table, |quotient| {
            quotient.try_winning_moves(heaps)
        })?;
        // Each of them is a copy of all the heaps.
        if found.len() as u64 > limit {
            return Err(GameError::TooLarge { limit });
        }
        Ok(found.iter().map(|found| found.apply(heaps)).collect())
    }

    fn misere_sum(&self, terms: &[&Vec<u64>]) -> Option<Solved<MoveInSum<Vec<u64>>>> {
        let places = terms.iter().enumerate();
        let places =
            places.flat_map(|(term, heaps)| (0..heaps.len()).map(move |heap| (term, heap)));
        let places = Vec::from_iter(places);
        let heaps = Vec::from_iter(places.iter().map(|&(term, heap)| terms[term][heap]));
        let in_term = |found: Move| {
            let (term, heap) = places[found.heap];
            (term, Move { heap, ..found }.apply(terms[term]))
        };
        Some(winning_move(self, &heaps, Play::Misere).map(|found| found.map(in_term)))
    }

    fn value(&self, heaps: &Vec<u64>, _: u64) -> Solved<Grundy> {
        Ok(self.table().try_grundy(heaps)?)
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        if play == Play::Normal || R::MISERE_FOLLOWS_NIM {
            let values = heaps.iter().map(|&heap| self.known_grundy(&vec![heap]));
            return values_reason(values, play);
        }
        let mut quotient = self.quotient();
        let outcome = quotient.try_outcome(heaps).ok()?;
        let (order, losing) = (quotient.order(), quotient.losing_elements());
        let scope = match quotient.known_period() {
            Some(_) => "for heaps of any size".to_owned(),
            None => format!("up to heap {}", quotient.last_heap()),
        };
        let place = outcome.pick(
            "the move leads to one of those",
            "this position is in one of those",
        );
        Some(format!(
            "{scope}, the misere quotient sorts all sums into {order} classes, {losing} of them lost, and {place}"
        ))
    }
}

impl<R: Legality + Clone + 'static> OnHeaps for Tabled<R> {
    const MOVE_HELP: &str =
        "`2 from 1` takes 2 from heap 1, and where heaps split, `1 to 3 4` leaves 3 and 4 of it";

    fn look(sizes: &[u64]) -> Heaps {
        // Only the subtraction games follow Nim, and only their heaps never split.
        let piece = if R::MISERE_FOLLOWS_NIM {
            Piece::Stone
        } else {
            Piece::Pin
        };
        Heaps::of(piece, HeapKind::Heap, sizes)
    }
}
