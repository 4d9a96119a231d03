//! The state of a run: which positions have come this way, and what the variables hold for them.

use std::collections::BTreeMap;

use automata::{Formula, Range, Term, Var};
use proc_macro2::Span;
use syn::{Ident, ItemFn};

use super::scope::Scope;
use super::source::{Read, Source, Unread};
use super::types::{Type, Types};
use super::value::{Cell, Value};

/// The most expressions that one translation runs, and nodes in one term.
const MOST_STEPS: usize = 200_000;
const MOST_NODES: usize = 50_000;

/// A move for each choice of `vars` for which `guard` holds.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub vars: Vec<Var>,
    pub guard: Formula,
    /// The numbers of each position that it leaves.
    pub parts: Vec<Vec<Term>>,
}

/// The code goes wrong if `guard` holds and `value` is outside what is `allowed`.
#[derive(Clone, Debug)]
pub(crate) struct Hazard<Allowed = Range> {
    pub guard: Formula,
    pub value: Term,
    pub allowed: Allowed,
    pub line: usize,
    /// Goes on from "this line".
    pub what: &'static str,
}

impl Hazard {
    /// Whether the code goes wrong here.
    pub(crate) fn happens(&self) -> Formula {
        let (value, Range { low, high }) = (self.value, self.allowed);
        let outside = low
            .map(|low| value.below(low))
            .into_iter()
            .chain(high.map(|high| !value.at_most(high)));
        self.guard & Formula::any(outside)
    }
}

/// What is allowed, while types are still being inferred.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// No value: to get here is the fault.
    Nothing,
    Natural,
    Holds(Type),
    ShiftOf(Type),
}

/// How loops are run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Loops {
    /// Once, with a variable for the round, unless they are short.
    AtOnce,
    /// Round by round, wherever the rounds are not too many.
    Unrolled,
}

#[derive(Clone)]
pub(super) struct State {
    /// What holds of the positions that get here.
    pub path: Formula,
    pub cells: BTreeMap<Cell, Value>,
}

/// Where a jump may land.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Return,
    Break(Option<&'static Ident>),
    Continue(Option<&'static Ident>),
    /// The end of an iterator's run, which no `break` can name.
    Stop,
}

#[derive(Clone)]
pub(super) struct Frame {
    pub target: Target,
    pub jumps: Vec<(State, Value)>,
}

/// A recursive function whose body is being run.
pub(super) struct Defining {
    pub function: Option<&'static ItemFn>,
    /// Those that stay the same in every call.
    pub arguments: Vec<Option<i128>>,
    /// The path and the argument of each call to itself.
    pub calls: Vec<(Formula, Term)>,
}

/// A table that `main` asks for.
#[derive(Clone)]
pub(super) struct TableCall {
    pub is_misere: bool,
    pub rules: Value,
    /// What makes a position of a row.
    pub start: Option<Value>,
    pub state: State,
    pub span: Span,
}

pub(super) struct Interpreter {
    pub loops: Loops,
    /// Whether this is `main` before any position is known.
    pub is_in_main: bool,
    pub scope: Scope,
    pub state: State,
    pub frames: Vec<Frame>,
    /// The variables of the loops that are being run at once.
    pub rounds: Vec<Var>,
    pub defining: Vec<Defining>,
    /// The variables that are the numbers of a row or a position, and so fit in a `u64`.
    pub inputs: Vec<Var>,
    pub types: Types,
    pub hazards: Vec<Hazard<Limit>>,
    pub tables: Vec<TableCall>,
    /// The position whose moves are listed, once the rules run.
    pub position: Option<Value>,
    pub moves: Vec<Move>,
    /// What is being run, for messages.
    pub span: Span,
    pub steps: usize,
    cells_made: usize,
}

/// What a trial run changes.
pub(super) struct Checkpoint {
    scope: Scope,
    pub state: State,
    pub frames: Vec<Frame>,
    rounds: usize,
    defining: usize,
    pub hazards: usize,
    pub moves: usize,
}

impl Interpreter {
    pub(super) fn new(source: Source, loops: Loops) -> Self {
        Self {
            loops,
            is_in_main: false,
            scope: Scope::default().with_items(&source.0.items),
            state: State {
                path: true.into(),
                cells: BTreeMap::new(),
            },
            frames: Vec::new(),
            rounds: Vec::new(),
            defining: Vec::new(),
            inputs: Vec::new(),
            types: Types::default(),
            hazards: Vec::new(),
            tables: Vec::new(),
            position: None,
            moves: Vec::new(),
            span: Span::call_site(),
            steps: 0,
            cells_made: 0,
        }
    }

    pub(super) fn refuse<T>(&self, what: impl Into<String>) -> Read<T> {
        Err(Unread::at(&self.span, what))
    }

    /// Refuses a `value` that is not what the code needs.
    pub(super) fn misfit<T>(&self, value: &Value) -> Read<T> {
        self.refuse(match value {
            Value::Unknown(reason) => reason,
            Value::Bag(_) => "uses a list whose length depends on the position",
            Value::Filling(_) => "reads a list in the loop that fills it",
            _ => "uses something other than integers, `bool`s, tuples and lists",
        })
    }

    /// Counts a step that gave `value`.
    pub(super) fn count_step(&mut self, value: &Value) -> Read<()> {
        self.steps += 1;
        let nodes = match value {
            Value::Int(term, _) => term.size(),
            Value::Bool(formula) => formula.size(),
            _ => 0,
        };
        match self.steps > MOST_STEPS || nodes.max(self.state.path.size()) > MOST_NODES {
            true => self.refuse("makes the rules too long to write as a formula"),
            false => Ok(()),
        }
    }

    pub(super) fn new_cell(&mut self, value: Value) -> Cell {
        self.cells_made += 1;
        self.state.cells.insert(self.cells_made, value);
        self.cells_made
    }

    /// Whether no position gets here.
    pub(super) fn is_dead(&self) -> bool {
        self.state.path.as_constant() == Some(false)
    }

    /// Notes that the code goes wrong here if `value` is not `allowed`.
    pub(super) fn require(&mut self, value: Term, allowed: Limit, what: &'static str) {
        let is_settled = match allowed {
            Limit::Holds(of) | Limit::ShiftOf(of) => self.types.known(of).is_some(),
            Limit::Nothing | Limit::Natural => true,
        };
        let constant = value.as_constant().map(|x| Range {
            low: Some(x),
            high: Some(x),
        });
        let fits = constant.map(|constant| constant.is_within(self.range_of(allowed)));
        if fits != Some(true) && !self.is_dead() {
            let (guard, line) = (self.state.path, self.span.start().line);
            self.hazards.push(Hazard {
                guard,
                value,
                allowed,
                line,
                what,
            });
        }
        // What follows a sure fault does not matter. This is what ends a loop that doubles a number.
        if fits == Some(false) && is_settled {
            self.state.path = false.into();
        }
    }

    /// Notes that the code goes wrong here unless `holds`.
    pub(super) fn ensure(&mut self, holds: Formula, what: &'static str) {
        let path = self.state.path;
        self.state.path = path & !holds;
        self.require(0.into(), Limit::Nothing, what);
        self.state.path = if holds.as_constant() == Some(false) {
            holds
        } else {
            path
        };
    }

    pub(super) fn range_of(&self, allowed: Limit) -> Range {
        let (low, high) = match allowed {
            Limit::Nothing => (1, Some(-1)),
            Limit::Natural => (0, None),
            Limit::Holds(of) => return self.types.range(of),
            Limit::ShiftOf(of) => (
                0,
                Some(self.types.known(of).map_or(8, |known| known.bits.into()) - 1),
            ),
        };
        Range {
            low: Some(low),
            high,
        }
    }

    /// The hazard as it is with the types that are known by now.
    pub(super) fn settled(&self, hazard: &Hazard<Limit>) -> Hazard {
        let &Hazard {
            guard,
            value,
            allowed,
            line,
            what,
        } = hazard;
        let what = match allowed {
            Limit::Holds(of) | Limit::ShiftOf(of) if self.types.known(of).is_none() => {
                "needs a type such as `u64` on a number, or it may overflow"
            }
            _ => what,
        };
        let allowed = self.range_of(allowed);
        Hazard {
            guard,
            value,
            allowed,
            line,
            what,
        }
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            scope: self.scope.clone(),
            state: self.state.clone(),
            frames: self.frames.clone(),
            rounds: self.rounds.len(),
            defining: self.defining.len(),
            hazards: self.hazards.len(),
            moves: self.moves.len(),
        }
    }

    /// The jumps made since `checkpoint`, each with the index of its frame.
    pub(super) fn jumps_since(
        &self,
        checkpoint: &Checkpoint,
    ) -> impl Iterator<Item = (usize, &State, &Value)> {
        let frames = self.frames.iter().zip(&checkpoint.frames).enumerate();
        frames.flat_map(|(index, (now, then))| {
            let new = now.jumps[then.jumps.len()..].iter();
            new.map(move |(state, value)| (index, state, value))
        })
    }

    pub(super) fn roll_back(&mut self, to: &Checkpoint) {
        (self.scope, self.state, self.frames) =
            (to.scope.clone(), to.state.clone(), to.frames.clone());
        self.rounds.truncate(to.rounds);
        self.defining.truncate(to.defining);
        self.hazards.truncate(to.hazards);
        self.moves.truncate(to.moves);
    }

    /// Runs `code` in `scope`.
    pub(super) fn within<T>(
        &mut self,
        scope: Scope,
        code: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = code(self);
        self.scope = outer;
        result
    }

    /// Notes that two values have one type.
    pub(super) fn unify(&mut self, a: &Value, b: &Value) -> Read<()> {
        match (a, b) {
            (&Value::Int(_, a), &Value::Int(_, b)) => self.unify_types(a, b),
            (Value::Compound(_, a), Value::Compound(_, b)) => {
                a.iter().zip(b).try_for_each(|(a, b)| self.unify(a, b))
            }
            (Value::Maybe(_, a), Value::Maybe(_, b)) => self.unify(a, b),
            _ => Ok(()),
        }
    }

    pub(super) fn unify_types(&mut self, a: Type, b: Type) -> Read<()> {
        match self.types.unify(a, b) {
            true => Ok(()),
            false => self.refuse("mixes integer types"),
        }
    }
}
