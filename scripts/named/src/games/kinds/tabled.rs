//! The games whose values come from a table: subtraction games, octal games and Grundy's game.

use std::cell::RefCell;
use std::rc::Rc;

use snippets::games::grundy::GrundysGame;
use snippets::games::octal::{Octal, ParseCodeError};
use snippets::games::subtraction::Subtraction;
use snippets::math::fibonacci_numbers;
use snippets::tables::{self, HeapGame};
use snippets::{Grundy, Play};

use super::nim::values_reason;
use crate::games::erased::AnyGame;
use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::OnHeaps;
use crate::games::notation::positive;
use crate::games::rules::{Read, Rules, Solved, afford};

/// The steps that a table may take: fewer than the default, so that a refusal comes quickly.
const TABLE_BUDGET: u64 = 3_000_000_000;

/// The most amounts in a set that is not one range.
const MOST_AMOUNTS: u64 = 1_000_000;

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "sub:AMOUNTS",
        position: "heaps",
        rule: "take from one heap one of the amounts AMOUNTS",
        example: "sub:1,3,4 6 10",
        build: |parameters| listed_amounts(parameters[0]),
    },
    Entry {
        pattern: "sub:squares",
        position: "heaps",
        rule: "take a square number from one heap",
        example: "sub:squares 9 15",
        build: |_| subtraction(Subtraction::squares(), |n| n.isqrt().pow(2) == n),
    },
    Entry {
        pattern: "sub:fibonacci",
        position: "heaps",
        rule: "take a Fibonacci number from one heap",
        example: "sub:fibonacci 7 12",
        build: |_| {
            subtraction(Subtraction::fibonacci(), |n| {
                fibonacci_numbers().contains(&n)
            })
        },
    },
    Entry {
        pattern: "sub:powers:BASE",
        position: "heaps",
        rule: "take a power of BASE, such as 1, from one heap",
        example: "sub:powers:4 9 17",
        build: |parameters| {
            let base = positive("BASE", parameters[0])?;
            let is_power = move |n: u64| base.pow(n.checked_ilog(base).unwrap_or(0)) == n;
            subtraction(Subtraction::powers(base), is_power)
        },
    },
    Entry {
        pattern: "octal:CODE",
        position: "heaps",
        rule: "take n from a heap, leaving none (1), one (2) or two heaps (4) as digit n of CODE allows",
        example: "octal:0.16 7 9",
        build: |parameters| octal(parameters[0]),
    },
    Entry {
        pattern: "kayles",
        position: "rows of pins",
        rule: "take one pin, or two neighbours, from anywhere in a row",
        example: "kayles 5 7",
        build: |_| octal("0.77"),
    },
    Entry {
        pattern: "dawson",
        position: "rows of pins",
        rule: "take a pin together with its neighbours in the row",
        example: "dawson 6 9",
        build: |_| octal("0.137"),
    },
    Entry {
        pattern: "grundy",
        position: "heaps",
        rule: "split one heap into two of different sizes",
        example: "grundy 8 6",
        build: |_| {
            let splits = |change: &Change| matches!(change.parts[..], [a, b] if a != b);
            let allows = move |change: &Change| change.taken == 0 && splits(change);
            tabled(GrundysGame::new(), TableRules::Grundy, allows)
        },
    },
];

/// A game with a table of values. Each is a [`HeapGame`], so one generic function serves all.
#[derive(Clone, Debug)]
pub enum TableRules {
    /// Any `sub:` name.
    Subtraction(Subtraction),
    /// `octal:CODE`, `kayles` or `dawson`.
    Octal(Octal),
    /// `grundy`.
    Grundy(GrundysGame),
}

struct Tabled<R> {
    /// With the table so far, which serves every position of a match.
    game: RefCell<HeapGame<R>>,
    untouched: TableRules,
    allows: Box<dyn Fn(&Change) -> bool>,
}

fn tabled<R: tables::Rules + Clone + 'static>(
    game: HeapGame<R>,
    kind: fn(HeapGame<R>) -> TableRules,
    allows: impl Fn(&Change) -> bool + 'static,
) -> Read<Rc<dyn AnyGame>> {
    built(Tabled {
        untouched: kind(game.clone()),
        game: RefCell::new(game.budget(TABLE_BUDGET)),
        allows: Box::new(allows),
    })
}

fn subtraction(game: Subtraction, has: impl Fn(u64) -> bool + 'static) -> Read<Rc<dyn AnyGame>> {
    let allows = move |change: &Change| change.only_lowers() && has(change.taken);
    tabled(game, TableRules::Subtraction, allows)
}

fn listed_amounts(list: &str) -> Read<Rc<dyn AnyGame>> {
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
    subtraction(game, move |n| ranges.iter().any(|range| range.contains(&n)))
}

fn octal(code: &str) -> Read<Rc<dyn AnyGame>> {
    let game = code
        .parse()
        .map_err(|error: ParseCodeError| error.to_string())?;
    let whole = if code.starts_with('.') { "0" } else { "" };
    let digits = Vec::from_iter(
        whole
            .chars()
            .chain(code.chars())
            .flat_map(|c| c.to_digit(8)),
    );
    let allows = move |change: &Change| {
        let digit = usize::try_from(change.taken)
            .ok()
            .and_then(|n| digits.get(n));
        digit.is_some_and(|digit| digit >> change.parts.len() & 1 == 1)
    };
    tabled(game, TableRules::Octal, allows)
}

impl<R: tables::Rules + 'static> Rules for Tabled<R> {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        self.game.borrow().moves(heaps, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Solved<Option<Vec<u64>>> {
        let found = self.game.borrow_mut().try_winning_move(heaps, play)?;
        Ok(found.map(|found| found.apply(heaps)))
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        let found = self.game.borrow_mut().try_winning_moves(heaps, play)?;
        afford(found.len(), budget)?;
        Ok(found.iter().map(|found| found.apply(heaps)).collect())
    }

    fn grundy(&self, heaps: &Vec<u64>, _: u64) -> Option<Grundy> {
        self.game.borrow_mut().try_grundy(heaps).ok()
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Option<String> {
        if play == Play::Misere && !matches!(self.untouched, TableRules::Subtraction(_)) {
            return None;
        }
        let value = |&heap: &u64| self.grundy(&vec![heap], budget);
        values_reason(heaps.iter().map(value), play)
    }

    fn table_rules(&self) -> Option<TableRules> {
        Some(self.untouched.clone())
    }
}

impl<R: tables::Rules + 'static> OnHeaps for Tabled<R> {
    const MOVE_HELP: &str =
        "`2 from 1` takes 2 from heap 1, and where heaps split, `1 to 3 4` leaves 3 and 4 of it";

    fn allows(&self, _: &[u64], changes: &[Change]) -> bool {
        matches!(changes, [change] if (self.allows)(change))
    }
}
