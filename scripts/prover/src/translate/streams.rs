//! Runs an iterator: each item passes through all its stages before the next one starts, as in Rust.

use std::rc::Rc;

use automata::{Formula, Term, Var};

use super::interpreter::{Interpreter, Loops, Target};
use super::loops::{MOST_ROUNDS, Round};
use super::source::Read;
use super::types::Type;
use super::value::{Entry, Form, Place, Stage, Steps, Stream, Value};

/// A range with no more numbers than this is always run round by round.
const SHORT_RANGE: i128 = 24;
/// Nor is a longer one than this ever.
const LONG_RANGE: i128 = 1024;

/// Takes an item.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&mut Interpreter, Value) -> Read<Value>;

impl Steps {
    /// Whether they go on to `number`, which is one of theirs.
    pub(super) fn reach(self, number: Term) -> Formula {
        self.end.map_or(true.into(), |end| {
            ((number - end) * self.step.signum()).below(0)
        })
    }
}

impl Interpreter {
    /// `value.into_iter()`
    pub(super) fn stream(&mut self, value: &Value) -> Read<Rc<Stream>> {
        Ok(Rc::new(match self.plain(value)? {
            Value::Iter(stream) => return Ok(stream.0),
            Value::Range(Some(first), end, of) => Stream::Steps(Steps {
                first,
                step: 1,
                end,
                of,
            }),
            Value::Compound(Form::List, _) => Stream::Entries(
                self.parts_of(value, Form::List)?
                    .into_iter()
                    .map(Entry::from)
                    .collect(),
            ),
            Value::Never => Stream::Entries(Vec::new()),
            other if matches!(value, Value::Pointer(_)) => return self.misfit(&other),
            Value::Bag(entries) => Stream::Entries(entries),
            Value::Maybe(guard, inner) => Stream::Entries(vec![Entry {
                guard,
                ..Entry::from(*inner)
            }]),
            other => return self.misfit(&other),
        }))
    }

    pub(super) fn drive(&mut self, stream: &Stream, sink: Sink) -> Read<Value> {
        match stream {
            _ if self.is_dead() => {}
            Stream::Entries(entries) => self.drive_entries(entries, sink)?,
            Stream::Steps(steps) => self.drive_steps(*steps, sink)?,
            Stream::Chain(first, second) => {
                self.drive(first, sink)?;
                self.drive(second, sink)?;
            }
            Stream::Through(inner, stage) => {
                self.landing(Target::Stop, |this, end| {
                    this.drive_stage(inner, stage, end, sink)
                })?;
            }
            Stream::Successors(first, next) => {
                let mut item = first.clone();
                self.landing(Target::Stop, |this, end| {
                    this.unroll(|this| {
                        let Value::Maybe(is_some, inner) = item.clone() else {
                            return this.misfit(&item);
                        };
                        this.when(!is_some, |this| this.jump(end, Value::UNIT))?;
                        // Rust works out the next item before it hands this one on.
                        item = this.call(next, vec![(*inner).clone()])?;
                        sink(this, *inner)
                    })
                })?;
            }
        }
        Ok(Value::UNIT)
    }

    fn drive_entries(&mut self, entries: &[Entry], sink: Sink) -> Read<()> {
        if entries
            .iter()
            .filter(|entry| !entry.vars.is_empty())
            .count()
            < 2
        {
            return entries
                .iter()
                .try_for_each(|entry| self.drive_entry(entry, sink));
        }
        // A loop may have pushed these in turns, so none is known to come before another.
        let round = Round {
            vars: Vec::new(),
            guard: true.into(),
            order: None,
            is_endless: false,
        };
        self.at_once(&round, &mut |this| {
            let (entered, mut finished) = (this.state.path, Vec::new());
            for entry in entries {
                this.state.path = entered;
                this.drive_entry(entry, sink)?;
                finished.push(this.state.path);
            }
            this.state.path = Formula::all(finished);
            Ok(Value::UNIT)
        })
    }

    fn drive_entry(&mut self, entry: &Entry, sink: Sink) -> Read<()> {
        if entry.vars.is_empty() {
            return self
                .when(entry.guard, |this| {
                    sink(this, entry.value.clone()).map(|_| Value::UNIT)
                })
                .map(drop);
        }
        // Two loops over one list must not share their variables.
        let vars = Var::several(entry.vars.len());
        let renaming = Vec::from_iter(
            entry
                .vars
                .iter()
                .zip(&vars)
                .map(|(&old, &new)| (old, new.into())),
        );
        let (guard, value) = (
            entry.guard.substitute(&renaming),
            entry.value.substitute(&renaming),
        );
        let round = Round {
            vars,
            guard,
            order: None,
            is_endless: false,
        };
        self.at_once(&round, &mut |this| sink(this, value.clone()))
    }

    fn drive_steps(&mut self, steps: Steps, sink: Sink) -> Read<()> {
        let Steps {
            first,
            step,
            end,
            of,
        } = steps;
        let mut give = |this: &mut Self, number: Term| {
            // A range with no end works out its next number first.
            if end.is_none() {
                this.fitted(number + step, of)?;
            }
            sink(this, Value::Int(number, of)).map(|_| Value::UNIT)
        };
        let span = end.and_then(|end| self.range_here((end - first) * step.signum()).high);
        let count = span.map(|span| (span.max(0) + step.abs() - 1) / step.abs());
        let is_unrolled = self.loops == Loops::Unrolled || self.is_in_main;
        match count {
            Some(count) if count <= if is_unrolled { LONG_RANGE } else { SHORT_RANGE } => {
                let mut numbers = (0..count).map(|round| first + round * step);
                numbers.try_for_each(|number| {
                    self.when(steps.reach(number), |this| give(this, number))
                        .map(drop)
                })
            }
            _ if is_unrolled && end.is_none() => {
                let mut numbers = (0..=MOST_ROUNDS as i128).map(|round| first + round * step);
                self.unroll(|this| give(this, numbers.next().expect("there is one for each round")))
                    .map(drop)
            }
            _ => {
                let var = Var::fresh();
                let (number, start) = match step == 1 && first.is_plainly_natural() {
                    true => (Term::from(var), first),
                    false => (Term::from(var) * step + first, 0.into()),
                };
                let round = Round {
                    vars: vec![var],
                    guard: Term::from(var).at_least(start) & steps.reach(number),
                    order: Some((var, start)),
                    is_endless: end.is_none(),
                };
                self.at_once(&round, &mut |this| give(this, number))
            }
        }
    }

    /// A jump to the frame `end` ends the iterator.
    fn drive_stage(
        &mut self,
        inner: &Stream,
        stage: &Stage,
        end: usize,
        sink: Sink,
    ) -> Read<Value> {
        let memory = Place::whole(self.new_cell(match stage {
            Stage::SkipWhile(_) => Value::Bool(true.into()),
            _ => Value::index(0),
        }));
        let count = |this: &mut Self| {
            let before = this.integer(&this.read(&memory))?.0;
            this.write(&memory, Value::Int(before + 1, Type::U64))
                .map(|_| before)
        };
        let stop_if =
            |this: &mut Self, test: Formula| this.when(test, |this| this.jump(end, Value::UNIT));
        if let Stage::Take(most) = stage {
            stop_if(self, most.at_most(0))?;
        }
        self.drive(inner, &mut |this, item| {
            let is_kept = match stage {
                Stage::Map(function) => {
                    return this
                        .call(function, vec![item])
                        .and_then(|item| this.unless_dead(item, sink));
                }
                Stage::Copied => return sink(this, this.plain(&item)?),
                Stage::Flatten => {
                    return this
                        .stream(&item)
                        .and_then(|items| this.drive(&items, sink));
                }
                Stage::Enumerate => {
                    return count(this).and_then(|index| {
                        sink(this, Value::pair(Value::Int(index, Type::U64), item))
                    });
                }
                Stage::Take(most) => {
                    let taken = count(this)? + 1;
                    sink(this, item)?;
                    return stop_if(this, taken.at_least(*most));
                }
                Stage::TakeWhile(test) => {
                    let goes_on = this.passes(test, &item)?;
                    stop_if(this, !goes_on)?;
                    return this.unless_dead(item, sink);
                }
                Stage::SkipWhile(test) => {
                    let skips = this.and_then(this.truth(&this.read(&memory))?, |this| {
                        this.passes(test, &item)
                    })?;
                    this.write(&memory, Value::Bool(skips)).map(|_| !skips)?
                }
                Stage::Filter(test) => this.passes(test, &item)?,
                Stage::Skip(skipped) => count(this)?.at_least(*skipped),
                Stage::StepBy(step) => count(this)?.residue(*step).equals(0),
            };
            this.when(is_kept, |this| sink(this, item).map(|_| Value::UNIT))
        })
    }

    fn unless_dead(&mut self, item: Value, sink: Sink) -> Read<Value> {
        if self.is_dead() {
            Ok(Value::Never)
        } else {
            sink(self, item)
        }
    }
}
