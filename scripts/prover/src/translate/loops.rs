//! Loops. One whose length depends on the position is run once, with a variable for the round.

use std::collections::BTreeMap;

use automata::{Formula, Term, Var};
use syn::{Block, Expr, ExprForLoop, Label};

use super::interpreter::{Checkpoint, Interpreter, Loops, State, Target};
use super::paths::extra_conjuncts;
use super::source::Read;
use super::types::Type;
use super::value::{Cell, Entry, Place, Value};

/// Enough for a loop that halves a number, or that runs through the Fibonacci numbers.
pub(super) const MOST_ROUNDS: usize = 130;

const CARRIED: Value =
    Value::Unknown("uses a value that changes from round to round of a long loop");

/// Any round of a loop: there is one for each choice of `vars` for which `guard` holds.
pub(super) struct Round {
    pub vars: Vec<Var>,
    pub guard: Formula,
    /// If the rounds come in a known order: the variable that counts them, and its first value.
    pub order: Option<(Var, Term)>,
    /// Whether only a jump ends the loop.
    pub is_endless: bool,
}

/// An integer variable that the first round of a loop changes.
struct Change {
    cell: Cell,
    first: Term,
    of: Type,
    increase: Term,
}

type Body<'a> = &'a mut dyn FnMut(&mut Interpreter) -> Read<Value>;

impl Interpreter {
    pub(super) fn for_loop(&mut self, written: &'static ExprForLoop) -> Read<Value> {
        let (label, items) = (
            written.label.as_ref().map(|label| &label.name.ident),
            self.evaluate(&written.expr)?,
        );
        self.span = written.for_token.span;
        let (stream, scope) = (self.stream(&items)?, self.scope.clone());
        self.landing(Target::Break(label), |this, _| {
            this.drive(&stream, &mut |this, item| {
                this.within(scope.clone(), |this| {
                    this.bind(&written.pat, &item)?;
                    this.landing(Target::Continue(label), |this, _| this.block(&written.body))
                })
            })
        })
    }

    /// A `while`, or with no `condition` a `loop`.
    pub(super) fn while_loop(
        &mut self,
        label: Option<&'static Label>,
        condition: Option<&'static Expr>,
        body: &'static Block,
    ) -> Read<Value> {
        let label = label.map(|label| &label.name.ident);
        // One round. It ends with a jump to the innermost `break` frame, or ready for the next.
        let mut round = |this: &mut Self| {
            this.within(this.scope.clone(), |this| {
                let goes_on =
                    condition.map_or(Ok(true.into()), |condition| this.condition(condition))?;
                this.when(!goes_on, |this| this.leave(Target::Break(None), None))?;
                let result = this.landing(Target::Continue(label), |this, _| this.block(body));
                this.span = body.brace_token.span.open();
                result
            })
        };
        let (before, target) = (self.checkpoint(), Target::Break(label));
        if self.loops == Loops::AtOnce && !self.is_in_main {
            let changes = self.changes_in(target, &mut round)?;
            self.roll_back(&before);
            for attempt in [Self::as_counting, Self::as_recursion] {
                match attempt(self, target, &changes, &mut round) {
                    Ok(value) => return Ok(value),
                    Err(_) => self.roll_back(&before),
                }
            }
        }
        self.landing(target, |this, _| this.unroll(round))
    }

    /// Runs rounds until no position is left in the loop.
    pub(super) fn unroll(
        &mut self,
        mut round: impl FnMut(&mut Self) -> Read<Value>,
    ) -> Read<Value> {
        for _ in 0..MOST_ROUNDS {
            if !self.is_dead() {
                round(self)?;
            }
        }
        self.ensure(false.into(), "has a loop that is too long to follow");
        Ok(Value::Never)
    }

    /// Tries the first round, and gives the integers that it changes.
    /// There are none if the loop does not seem to depend on the position.
    fn changes_in(&mut self, target: Target, round: Body) -> Read<Vec<Change>> {
        let (before, mut changes) = (self.state.clone(), Vec::new());
        self.landing(target, |this, _| {
            round(this)?;
            for (cell, old) in before
                .cells
                .iter()
                .filter(|_| this.state.path != before.path && !this.is_dead())
            {
                if let (&Value::Int(old, of), Some(&Value::Int(new, _))) =
                    (old, this.state.cells.get(cell))
                    && old != new
                {
                    changes.push(Change {
                        cell: *cell,
                        first: old,
                        of,
                        increase: new - old,
                    });
                }
            }
            Ok(Value::Never)
        })?;
        Ok(changes)
    }

    /// A loop in which each of the `changes` is by the same constant in every round.
    fn as_counting(&mut self, target: Target, changes: &[Change], round: Body) -> Read<Value> {
        let counter = |change: &Change| {
            Some((
                change.cell,
                change.first,
                change.of,
                change.increase.as_constant()?,
            ))
        };
        let Some(counters) = changes
            .iter()
            .map(counter)
            .collect::<Option<Vec<_>>>()
            .filter(|all| !all.is_empty())
        else {
            return self.refuse("does not count");
        };
        let var = Var::fresh();
        let after = |rounds: Term| {
            counters
                .iter()
                .map(move |&(cell, first, of, step)| (cell, Value::Int(first + rounds * step, of)))
        };
        let any = Round {
            vars: vec![var],
            guard: true.into(),
            order: Some((var, 0.into())),
            is_endless: true,
        };
        self.landing(target, |this, _| {
            this.at_once(&any, &mut |this| {
                this.state.cells.extend(after(var.into()));
                round(this)?;
                let is_as_counted = |(cell, counted): (Cell, Value)| {
                    Ok(this.integer(&this.read(&Place::whole(cell)))?.0
                        == this.integer(&counted)?.0)
                };
                match after(Term::from(var) + 1)
                    .map(is_as_counted)
                    .all(|same: Read<bool>| same == Ok(true))
                {
                    true => Ok(Value::UNIT),
                    false => this.refuse("does not count"),
                }
            })?;
            Ok(Value::Never)
        })
    }

    /// A loop that only changes one number, and depends on no other.
    fn as_recursion(&mut self, target: Target, changes: &[Change], round: Body) -> Read<Value> {
        let (
            &[
                Change {
                    cell, first, of, ..
                },
            ],
            before,
        ) = (changes, self.state.cells.clone())
        else {
            return self.refuse("changes several numbers");
        };
        // Inside this recursion, such a call of an outer function would stand for the loop.
        let mut outer_calls = self.defining.iter().flat_map(|outer| &outer.calls);
        if outer_calls.any(|(_, argument)| argument.vars().is_empty()) {
            return self.refuse("may use what a recursive call gave");
        }
        let place = Place::whole(cell);
        let last = self.define(None, Vec::new(), first, |this, parameter| {
            this.write(&place, Value::Int(parameter, of))?;
            let result = this.landing(target, |this, _| {
                round(this)?;
                let next = this.call_itself(this.integer(&this.read(&place))?.0);
                this.write(&place, Value::Int(next, of))
            })?;
            let is_kept = |(own, old): (&Cell, &Value)| {
                *own == cell || this.state.cells.get(own) == Some(old)
            };
            match result == Value::UNIT && before.iter().all(is_kept) {
                true => Ok(this.read(&place)),
                false => this.refuse("changes several values"),
            }
        })?;
        self.write(&place, Value::Int(last, of))
    }

    /// Runs `body` for every round at once.
    pub(super) fn at_once(&mut self, round: &Round, body: Body) -> Read<()> {
        let (outer, span) = (self.state.cells.clone(), self.span);
        // What a round changes, the next cannot know. Forget that much, until a round changes nothing known.
        let before = loop {
            let mut before = self.checkpoint();
            self.rounds.extend(&round.vars);
            self.state.path = self.state.path & round.guard;
            if !self.is_dead() {
                body(self)?;
            }
            self.rounds.truncate(self.rounds.len() - round.vars.len());
            let forgotten = |(cell, old): (&Cell, &Value)| match self.state.cells.get(cell) {
                Some(new) if !self.is_dead() => (*cell, known_each_round(old, new)),
                _ => (*cell, old.clone()),
            };
            let known = BTreeMap::from_iter(before.state.cells.iter().map(forgotten));
            if known == before.state.cells {
                break before;
            }
            before.state.cells = known;
            self.roll_back(&before);
        };
        self.span = span;
        let (stops, is_reached) = self.stops(round, &before)?;
        let reached = |guard: Formula| guard & is_reached(guard);
        self.moves[before.moves..]
            .iter_mut()
            .for_each(|one| one.guard = reached(one.guard));
        self.hazards[before.hazards..]
            .iter_mut()
            .for_each(|one| one.guard = reached(one.guard));

        let mut cells = before.state.cells.clone();
        let finishes = reached(extra_conjuncts(self.state.path, before.state.path));
        for (cell, list) in &mut cells {
            let Value::Filling(entries) = list else {
                continue;
            };
            let all = self.state.cells[cell]
                .entries()
                .filter(|_| !self.is_dead())
                .unwrap_or_default();
            let added = Vec::from_iter(all.into_iter().skip(entries.len()).map(|entry| Entry {
                vars: [&round.vars[..], &entry.vars].concat(),
                guard: finishes & entry.guard,
                value: entry.value,
            }));
            entries.extend(added);
            if !matches!(outer[cell], Value::Filling(_)) {
                *list = Value::Bag(std::mem::take(entries));
            }
        }
        let is_alone = self.jumps_since(&before).count() == 1;
        for (frame, earlier) in self.frames.iter_mut().zip(&before.frames) {
            for (state, value) in &mut frame.jumps[earlier.jumps.len()..] {
                // If there is one way out, then some round takes it just when one is the first to.
                state.path = if is_alone {
                    state.path
                } else {
                    reached(state.path)
                }
                .for_some(round.vars.iter().copied());
                *value = lasting(value, &round.vars);
                for (cell, own) in &mut state.cells {
                    *own = match before.state.cells.get(cell) {
                        Some(old) if old == own => cells[cell].clone(),
                        _ => lasting(own, &round.vars),
                    };
                }
            }
        }
        let path = before.state.path
            & !stops.for_some(round.vars.iter().copied())
            & (!round.is_endless).into();
        self.state = State { path, cells };
        Ok(())
    }

    /// Whether a round jumps out of the loop, and what a guard must add to say that no earlier round did.
    fn stops(
        &self,
        round: &Round,
        before: &Checkpoint,
    ) -> Read<(Formula, impl Fn(Formula) -> Formula + use<>)> {
        let jumps = Vec::from_iter(self.jumps_since(before));
        let is_filled = |(cell, old): (&Cell, &Value)| {
            matches!(old, Value::Filling(_)) && self.state.cells.get(cell) != Some(old)
        };
        let ends_alike = |pair: &[(usize, &State, &Value)]| {
            let ((frame, state, value), other) = (pair[0], pair[1]);
            let is_alike = |cell| state.cells.get(cell) == other.1.cells.get(cell);
            (frame, value) == (other.0, other.2) && before.state.cells.keys().all(is_alike)
        };
        // For a search, it does not matter which round finds something first.
        let is_search = jumps.windows(2).all(ends_alike)
            && self.moves.len() == before.moves
            && !before.state.cells.iter().any(is_filled);
        let entered = before.state.path & round.guard;
        let test = Formula::any(
            jumps
                .iter()
                .map(|(_, state, _)| extra_conjuncts(state.path, entered)),
        );
        let (stops, goes_on) = (round.guard & test, !test);
        let never_stops = test.as_constant() == Some(false);
        // Such a test fails at last, and then for good.
        let is_limit = !never_stops
            && round.order.is_some_and(|(var, _)| {
                goes_on
                    .conjuncts()
                    .iter()
                    .all(|part| part.limits_from_above(var))
            });
        let is_reached = match round.order {
            _ if round.is_endless && !is_limit => {
                return self.refuse("has a loop whose end the prover cannot see");
            }
            _ if never_stops => true.into(),
            None if is_search => true.into(),
            None => {
                return self
                    .refuse("leaves a loop over a list whose length depends on the position");
            }
            Some((var, first)) if is_limit => {
                Term::from(var).at_most(first) | goes_on.substitute(&[(var, Term::from(var) - 1)])
            }
            Some((var, _)) => {
                let earlier = Var::fresh();
                !(Term::from(earlier).below(var) & stops.substitute(&[(var, earlier.into())]))
                    .for_some([earlier])
            }
        };
        Ok((stops, move |guard: Formula| {
            is_reached | (is_limit && extra_conjuncts(goes_on, guard) == true.into()).into()
        }))
    }
}

/// What is known of a variable at the start of every round, if one round takes it from `old` to `new`.
fn known_each_round(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Int(a, _), Value::Int(b, _)) if a == b => old.clone(),
        (Value::Compound(form, a), Value::Compound(_, b)) if a.len() == b.len() => Value::Compound(
            *form,
            a.iter()
                .zip(b)
                .map(|(a, b)| part_known_each_round(a, b))
                .collect(),
        ),
        (Value::Filling(a), Value::Filling(b)) if b.starts_with(a) => old.clone(),
        (Value::Filling(_), _) => CARRIED,
        (Value::Unknown(_), _) => old.clone(),
        _ if old == new => old.clone(),
        _ => old.entries().map_or(CARRIED, Value::Filling),
    }
}

/// Only a whole variable can be a list that is being filled.
fn part_known_each_round(old: &Value, new: &Value) -> Value {
    match known_each_round(old, new) {
        Value::Filling(_) => CARRIED,
        known => known,
    }
}

/// What is left of `value` outside the loop of `vars`.
fn lasting(value: &Value, vars: &[Var]) -> Value {
    let others = Vec::from_iter(vars.iter().map(|&var| (var, Var::fresh().into())));
    match value {
        Value::Maybe(is_some, inner) if is_some.as_constant().is_some() => {
            Value::Maybe(*is_some, Box::new(lasting(inner, vars)))
        }
        _ if value.substitute(&others) == *value => value.clone(),
        _ => CARRIED,
    }
}
