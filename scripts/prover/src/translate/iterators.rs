//! The methods of iterators.

use std::rc::Rc;

use automata::{Formula, Term};

use super::arithmetic::Operator;
use super::interpreter::{Interpreter, Target};
use super::source::Read;
use super::types::Type;
use super::value::{Entry, Place, Stage, Steps, Stream, Value};

type Test<'a> = &'a mut dyn FnMut(&mut Interpreter, &Value) -> Read<Formula>;

impl Stream {
    /// Its items, if they are all there whatever the position, and taking them runs no code.
    fn plain_items(&self) -> Option<Vec<Value>> {
        /// A longer range is no list's indices.
        const LONGEST: usize = 1024;
        match self {
            Self::Entries(entries) => {
                let item = |entry: &Entry| {
                    (*entry == entry.value.clone().into()).then(|| entry.value.clone())
                };
                entries.iter().map(item).collect()
            }
            &Self::Steps(steps) => {
                let numbers = (0..).map(|round| steps.first + round * steps.step);
                let numbers =
                    numbers.take_while(|&number| steps.reach(number).as_constant() != Some(false));
                let item = |number: Term| {
                    steps
                        .reach(number)
                        .as_constant()
                        .map(|_| Value::Int(number, steps.of))
                };
                numbers
                    .take(LONGEST)
                    .map(item)
                    .collect::<Option<Vec<_>>>()
                    .filter(|items| items.len() < LONGEST)
            }
            Self::Through(inner, Stage::Copied) => inner
                .plain_items()
                .filter(|items| !items.iter().any(|item| matches!(item, Value::Pointer(_)))),
            _ => None,
        }
    }

    fn reversed(&self) -> Option<Self> {
        Some(match self {
            Self::Entries(entries) => Self::Entries(entries.iter().rev().cloned().collect()),
            &Self::Steps(steps) => {
                let (sign, length) = (
                    steps.step.signum(),
                    (steps.end? - steps.first) * steps.step.signum(),
                );
                let (first, end) = match steps.step.abs() {
                    1 => (steps.end? - sign, steps.first - sign),
                    gap => {
                        let last = steps.first + (length - 1).quotient(gap) * steps.step;
                        (last, length.at_least(1).choose(steps.first - sign, last))
                    }
                };
                Self::Steps(Steps {
                    first,
                    step: -steps.step,
                    end: Some(end),
                    ..steps
                })
            }
            Self::Chain(first, second) => {
                Self::Chain(second.reversed()?.into(), first.reversed()?.into())
            }
            Self::Through(inner, stage @ (Stage::Map(_) | Stage::Filter(_) | Stage::Copied)) => {
                Self::Through(inner.reversed()?.into(), stage.clone())
            }
            _ => return None,
        })
    }

    /// On a range or a list, the stages that count items are done at once, so that `rev` and `zip` may follow.
    fn through(self: Rc<Self>, stage: Stage) -> Self {
        let list = |items: &mut dyn Iterator<Item = Value>| {
            Self::Entries(items.map(Entry::from).collect())
        };
        let fixed = |count: &Term| usize::try_from(count.as_constant()?).ok();
        match (&*self, &stage) {
            (&Self::Steps(steps), &Stage::StepBy(gap)) => {
                return Self::Steps(Steps {
                    step: steps.step * gap,
                    ..steps
                });
            }
            (&Self::Steps(steps), &Stage::Skip(count)) if steps.end.is_some() => {
                return Self::Steps(Steps {
                    first: steps.first + count * steps.step,
                    ..steps
                });
            }
            (&Self::Steps(steps @ Steps { end: Some(end), .. }), &Stage::Take(count)) => {
                let after = steps.first + count * steps.step;
                let end = Some(if steps.step > 0 {
                    end.min(after)
                } else {
                    end.max(after)
                });
                return Self::Steps(Steps { end, ..steps });
            }
            _ => {}
        }
        let items = matches!(
            stage,
            Stage::Enumerate | Stage::Skip(_) | Stage::Take(_) | Stage::StepBy(_)
        )
        .then(|| self.plain_items());
        let plain = items
            .flatten()
            .map(Vec::into_iter)
            .and_then(|items| match &stage {
                Stage::Skip(count) => Some(list(&mut items.skip(fixed(count)?))),
                Stage::Take(count) => Some(list(&mut items.take(fixed(count)?))),
                Stage::StepBy(gap) => Some(list(&mut items.step_by(*gap as usize))),
                _ => Some(list(
                    &mut items
                        .enumerate()
                        .map(|(index, item)| Value::pair(Value::index(index), item)),
                )),
            });
        plain.unwrap_or(Self::Through(self, stage))
    }
}

impl Interpreter {
    /// `None` for a method that is not known.
    pub(super) fn iterator_method(
        &mut self,
        receiver: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Read<Option<Value>> {
        /// Keeps the steps of a range far from the limit on numbers.
        const LONGEST_STEP: usize = 1 << 20;
        let stream = self.stream(receiver)?;
        let stage = match (name, arguments) {
            ("into_iter", []) => return Ok(Some(receiver.clone())),
            ("rev", []) => return Ok(stream.reversed().map(Value::from)),
            ("chain", [other]) => {
                return Ok(Some(Stream::Chain(stream, self.stream(other)?).into()));
            }
            ("zip", [other]) => {
                let both = stream.plain_items().zip(self.stream(other)?.plain_items());
                let pairs = |(a, b): (Vec<_>, Vec<_>)| {
                    a.into_iter()
                        .zip(b)
                        .map(|(a, b)| Value::pair(a, b).into())
                        .collect()
                };
                return Ok(both.map(|both| Stream::Entries(pairs(both)).into()));
            }
            ("flat_map" | "filter_map", [function]) => {
                let mapped = Rc::new(stream.through(Stage::Map(function.clone())));
                return Ok(Some(mapped.through(Stage::Flatten).into()));
            }
            ("map", [function]) => Stage::Map(function.clone()),
            ("filter", [test]) => Stage::Filter(test.clone()),
            ("take_while", [test]) => Stage::TakeWhile(test.clone()),
            ("skip_while", [test]) => Stage::SkipWhile(test.clone()),
            ("flatten", []) => Stage::Flatten,
            ("copied" | "cloned", []) => Stage::Copied,
            ("enumerate", []) => Stage::Enumerate,
            ("skip", [count]) => Stage::Skip(self.size(count)?),
            ("take", [count]) => Stage::Take(self.size(count)?),
            ("step_by", [gap]) => match self.fixed_size(gap)? {
                gap @ 1..=LONGEST_STEP => Stage::StepBy(gap as i128),
                _ => return Ok(None),
            },
            _ => return self.use_up(&stream, name, arguments),
        };
        Ok(Some(stream.through(stage).into()))
    }

    fn use_up(&mut self, stream: &Stream, name: &str, arguments: &[Value]) -> Read<Option<Value>> {
        let mut passes = |this: &mut Self, item: &Value| this.passes(&arguments[0], item);
        Ok(Some(match (name, arguments) {
            ("for_each", [action]) => {
                self.drive(stream, &mut |this, item| this.call(action, vec![item]))?
            }
            ("collect" | "collect_vec", []) => self.collect(&stream.clone().into())?,
            ("any", [_]) => Value::Bool(self.has(stream, &mut passes)?),
            ("all", [_]) => {
                Value::Bool(!self.has(stream, &mut |this, item| Ok(!passes(this, item)?))?)
            }
            ("next", []) => self.find(stream, &mut |_, _| Ok(true.into()), |item| item)?,
            ("find", [_]) => self.find(stream, &mut passes, |item| item)?,
            ("position", [_]) => {
                let part = |pair: Value, index: usize| {
                    if let Value::Compound(_, parts) = pair {
                        parts[index].clone()
                    } else {
                        pair
                    }
                };
                let numbered = Rc::new(stream.clone()).through(Stage::Enumerate);
                self.find(
                    &numbered,
                    &mut |this, pair| passes(this, &part(pair.clone(), 1)),
                    |pair| part(pair, 0),
                )?
            }
            ("fold", [first, step]) => self.fold(stream, first.clone(), |this, total, item| {
                this.call(step, vec![total, item])
            })?,
            ("count", []) => self.fold(stream, Value::index(0), |this, total, _| {
                Ok(Value::Int(this.integer(&total)?.0 + 1, Type::U64))
            })?,
            ("sum" | "product", []) => {
                let (operator, first) = if name == "sum" {
                    (Operator::Add, 0)
                } else {
                    (Operator::Mul, 1)
                };
                let (first, span) = (
                    Value::Int(first.into(), self.types.at(self.span)),
                    self.span,
                );
                self.fold(stream, first, |this, total, item| {
                    this.span = span;
                    this.operate(operator, &total, &item)
                })?
            }
            ("min" | "max", []) => {
                self.reduce(stream, |this, best, item| this.method(&best, name, &[item]))?
            }
            ("reduce", [step]) => self.reduce(stream, |this, total, item| {
                this.call(step, vec![total, item])
            })?,
            _ => return Ok(None),
        }))
    }

    /// A `Vec` of the items of `iterable`.
    pub(super) fn collect(&mut self, iterable: &Value) -> Read<Value> {
        let (stream, list) = (
            self.stream(iterable)?,
            Place::whole(self.new_cell(Value::list([]))),
        );
        self.drive(&stream, &mut |this, item| this.push(&list, item))?;
        Ok(self.read(&list))
    }

    pub(super) fn has(&mut self, stream: &Stream, test: Test) -> Read<Formula> {
        Ok(match self.find(stream, test, |_| Value::UNIT)? {
            Value::Maybe(is_found, _) => is_found,
            Value::Never => false.into(),
            other => return self.misfit(&other),
        })
    }

    fn find(
        &mut self,
        stream: &Stream,
        test: Test,
        result: impl Fn(Value) -> Value,
    ) -> Read<Value> {
        self.landing(Target::Stop, |this, end| {
            this.drive(stream, &mut |this, item| {
                let passes = test(this, &item)?;
                this.when(passes, |this| {
                    this.jump(end, Value::maybe(Some(result(item))))
                })
            })?;
            Ok(Value::maybe(None))
        })
    }

    fn fold(
        &mut self,
        stream: &Stream,
        first: Value,
        mut step: impl FnMut(&mut Self, Value, Value) -> Read<Value>,
    ) -> Read<Value> {
        let total = Place::whole(self.new_cell(first));
        self.drive(stream, &mut |this, item| {
            step(this, this.read(&total), item).and_then(|next| this.write(&total, next))
        })?;
        Ok(self.read(&total))
    }

    fn reduce(
        &mut self,
        stream: &Stream,
        mut step: impl FnMut(&mut Self, Value, Value) -> Read<Value>,
    ) -> Read<Value> {
        self.fold(
            stream,
            Value::maybe(None),
            |this, total, item| match total {
                Value::Maybe(is_some, total) => {
                    let next = this.branch(
                        is_some,
                        |this| step(this, *total, item.clone()),
                        |_| Ok(item.clone()),
                    )?;
                    Ok(Value::maybe(Some(next)))
                }
                other => this.misfit(&other),
            },
        )
    }
}
