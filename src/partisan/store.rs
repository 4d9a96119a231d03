//! Every value that a thread has met, each stored once, so that equal values have one id.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::comparison::Comparisons;
use super::NumberUpStar;
use crate::math::Dyadic;
use crate::{Grundy, Side};

/// The deepest that braces nest in a value. Sums and comparisons recurse by this depth.
pub const MOST_NESTED: usize = 1000;

/// The largest nimber whose options are listed.
const MOST_OPTIONS: u64 = 1 << 20;

/// What a new value costs of a budget. With it a step stands for at most about 4 bytes.
const STEPS_TO_STORE: u64 = 48;

pub(super) const SIDES: [Side; 2] = [Side::Left, Side::Right];

pub(super) type Id = u32;

pub(super) const ZERO: Id = 0;

/// The limit that an operation met.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Budget,
    Depth,
    Size,
}

pub(super) type Limited<T> = Result<T, Limit>;

/// For each side, the stop when it starts, counted in its favour and in units of 2^-64.
///
/// That is a multiple of 4, plus 1 if the side also makes the last move and else minus 1. So a side
/// wins by starting if its stop is positive, and the stops alone compare a value with any number.
pub(super) type Stops = [i128; 2];

/// The count of Left's options, then Left's options, then Right's. Each side's are sorted.
#[derive(Clone)]
pub(super) struct Options(Rc<[Id]>);

struct Node {
    stops: Stops,
    form: Form,
    birthday: u64,
    /// A value with no braces gets these when they are first asked for.
    options: Option<Options>,
}

enum Form {
    UpStar { ups: i64, star: Grundy },
    Braces { depth: usize },
}

#[derive(Default)]
pub(super) struct Store {
    nodes: Vec<Node>,
    plain_ids: FxHashMap<NumberUpStar, Id>,
    braces_ids: FxHashMap<Rc<[Id]>, Id>,
    pub(super) sums: FxHashMap<[Id; 2], Id>,
    pub(super) negatives: FxHashMap<Id, Id>,
    pub(super) comparisons: Comparisons,
    /// What is left of the budget of the operation under way.
    pub(super) steps: u64,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::with_zero());
}

pub(super) fn with_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(work)
}

impl Options {
    fn new([left, right]: &[Vec<Id>; 2]) -> Self {
        let count = [left.len() as Id];
        Self(count.iter().chain(left).chain(right).copied().collect())
    }

    pub(super) fn of(&self, side: Side) -> &[Id] {
        let (left, right) = self.0[1..].split_at(self.0[0] as usize);
        side.pick(left, right)
    }
}

impl Store {
    fn with_zero() -> Self {
        let mut store = Self {
            steps: STEPS_TO_STORE,
            ..Self::default()
        };
        _ = store.plain_id(NumberUpStar::default());
        store
    }

    #[inline]
    pub(super) fn charge(&mut self, steps: u64) -> Limited<()> {
        self.steps = self.steps.checked_sub(steps).ok_or(Limit::Budget)?;
        Ok(())
    }

    #[inline]
    pub(super) fn stops_of(&self, id: Id) -> Stops {
        self.nodes[id as usize].stops
    }

    /// The stop as a plain number, counted in Left's favour.
    pub(super) fn stop_of(&self, id: Id, side: Side) -> Dyadic {
        let units = (self.stops_of(id)[side as usize] + 1) & !3;
        Dyadic::from_units(side.pick(units, -units))
    }

    pub(super) fn birthday_of(&self, id: Id) -> u64 {
        self.nodes[id as usize].birthday
    }

    /// The value, if it needs no braces.
    #[inline]
    pub(super) fn plain(&self, id: Id) -> Option<NumberUpStar> {
        let Form::UpStar { ups, star } = self.nodes[id as usize].form else {
            return None;
        };
        let number = self.stop_of(id, Side::Left);
        Some(NumberUpStar { number, ups, star })
    }

    #[inline]
    pub(super) fn options_of(&mut self, id: Id) -> Limited<Options> {
        match &self.nodes[id as usize].options {
            Some(options) => Ok(options.clone()),
            None => self.list_options(id),
        }
    }

    fn list_options(&mut self, id: Id) -> Limited<Options> {
        let plain = self.plain(id).expect("braces come with their options");
        if plain.ups == 0 {
            if plain.star.0 > MOST_OPTIONS {
                return Err(Limit::Size);
            }
            self.charge(4 * plain.star.0)?;
        }
        let mut lists = [Vec::new(), Vec::new()];
        for side in SIDES {
            for option in plain.canonical_options(side) {
                lists[side as usize].push(self.plain_id(option)?);
            }
        }
        let options = Options::new(&lists);
        self.nodes[id as usize].options = Some(options.clone());
        Ok(options)
    }

    pub(super) fn plain_id(&mut self, value: NumberUpStar) -> Limited<Id> {
        if let Some(&id) = self.plain_ids.get(&value) {
            return Ok(id);
        }
        let NumberUpStar { number, ups, star } = value;
        let units = number.units();
        if units % 4 != 0 || units.unsigned_abs() >= 1 << 126 || ups.unsigned_abs() >= 1 << 62 {
            return Err(Limit::Size);
        }
        let last_move = |side| value.infinitesimal().outcome(side).pick(1, -1);
        let id = self.store(Node {
            stops: SIDES.map(|side| side.pick(units, -units) + last_move(side)),
            form: Form::UpStar { ups, star },
            birthday: value.birthday(),
            options: None,
        })?;
        self.plain_ids.insert(value, id);
        Ok(id)
    }

    /// The id of a canonical form that needs its braces.
    pub(super) fn braces_id(&mut self, mut lists: [Vec<Id>; 2]) -> Limited<Id> {
        lists.iter_mut().for_each(|list| list.sort_unstable());
        let options = Options::new(&lists);
        if let Some(&id) = self.braces_ids.get(&options.0) {
            return Ok(id);
        }
        let (mut depth, mut birthday) = (1, 0);
        for &option in &options.0[1..] {
            let node = &self.nodes[option as usize];
            birthday = birthday.max(node.birthday.saturating_add(1));
            if let Form::Braces { depth: inner } = node.form {
                depth = depth.max(inner + 1);
            }
        }
        if depth > MOST_NESTED {
            return Err(Limit::Depth);
        }
        let stop = |side| self.best_stop(side, options.of(side));
        let id = self.store(Node {
            stops: SIDES.map(|side| stop(side).expect("only an integer lacks options")),
            form: Form::Braces { depth },
            birthday,
            options: Some(options.clone()),
        })?;
        self.braces_ids.insert(options.0, id);
        Ok(id)
    }

    /// The best stop that `side` reaches by moving to one of `options`.
    pub(super) fn best_stop(&self, side: Side, options: &[Id]) -> Option<i128> {
        let after = |&option: &Id| -self.stops_of(option)[!side as usize];
        options.iter().map(after).max()
    }

    fn store(&mut self, node: Node) -> Limited<Id> {
        self.charge(STEPS_TO_STORE)?;
        // The memo of comparisons packs two ids and a bit into 64 bits.
        assert!(self.nodes.len() < 1 << 31, "the limit is 2^31 values");
        self.nodes.push(node);
        Ok(self.nodes.len() as Id - 1)
    }
}
