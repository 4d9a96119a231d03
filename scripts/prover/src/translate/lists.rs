//! Arrays, slices and `Vec`s.

use automata::{Formula, Function};

use super::interpreter::Interpreter;
use super::source::Read;
use super::types::Type;
use super::value::{Entry, Form, Place, Stream, Value};

/// The methods that change a list.
pub(super) const CHANGING: [&str; 12] = [
    "push",
    "extend",
    "sort",
    "sort_unstable",
    "reverse",
    "swap",
    "rotate_left",
    "rotate_right",
    "iter_mut",
    "remove",
    "insert",
    "pop",
];

/// Sorting a longer list of variables makes terms too large.
const LONGEST_SORT: usize = 6;

impl Interpreter {
    /// `list[at]`
    pub(super) fn item_at(&mut self, list: &Value, at: &Value) -> Read<Value> {
        const PAST_THE_END: &str = "indexes past the end of a list";
        if self.is_dead() {
            return Ok(Value::Never);
        }
        let items = self.parts_of(&self.plain(list)?, Form::List)?;
        if let Value::Range(start, end, of) = *at {
            let start = start.map_or(Ok(0), |start| self.fixed_size(&Value::Int(start, of)))?;
            let end = end.map_or(Ok(items.len()), |end| self.fixed_size(&Value::Int(end, of)))?;
            self.ensure(items.get(start..end).is_some().into(), PAST_THE_END);
            return Ok(Value::list(
                items.get(start..end).unwrap_or_default().to_vec(),
            ));
        }
        let (is_inside, item) = self.get(&items, at)?;
        self.ensure(is_inside, PAST_THE_END);
        Ok(item)
    }

    /// Whether there is an item at the index `at`, and then that item.
    fn get(&mut self, items: &[Value], at: &Value) -> Read<(Formula, Value)> {
        let index = self.size(at)?;
        let entry = |item: &Value| match *item {
            Value::Int(term, _) => u64::try_from(term.as_constant()?).ok(),
            Value::Bool(truth) => truth.as_constant().map(u64::from),
            _ => None,
        };
        let item = match (
            index.as_constant(),
            items.iter().map(entry).collect::<Option<_>>(),
            items.first(),
        ) {
            (Some(index), ..) => usize::try_from(index)
                .ok()
                .and_then(|index| items.get(index))
                .cloned()
                .unwrap_or(Value::Never),
            (_, Some(table), Some(&Value::Int(_, of))) => {
                Value::Int(Function::lookup(table).at(&[index]), of)
            }
            (_, Some(table), Some(_)) => {
                Value::Bool(Function::lookup(table).at(&[index]).equals(1))
            }
            _ => (0..).zip(items).fold(Value::Never, |others, (own, item)| {
                Value::choose(index.equals(own), item, &others)
            }),
        };
        Ok((
            index.below(items.len() as i128) & (item != Value::Never).into(),
            item,
        ))
    }

    /// `None` for a method that is not known.
    pub(super) fn list_method(
        &mut self,
        receiver: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Read<Option<Value>> {
        let list = self.plain(receiver)?;
        match (name, arguments) {
            ("to_vec" | "as_slice", []) => return Ok(Some(list)),
            ("iter", []) => return Ok(Some((*self.stream(&list)?).clone().into())),
            ("into_iter", []) => return Ok(Some((*self.stream(receiver)?).clone().into())),
            ("contains", [wanted]) => {
                let (stream, mut is_it) = (self.stream(&list)?, |this: &mut Self, item: &Value| {
                    this.equal(item, wanted)
                });
                return Ok(Some(Value::Bool(self.has(&stream, &mut is_it)?)));
            }
            _ => {}
        }
        let items = self.parts_of(&list, Form::List)?;
        let lists = |all: Vec<&[Value]>| {
            Stream::Entries(
                all.into_iter()
                    .map(|one| Value::list(one.to_vec()).into())
                    .collect(),
            )
        };
        Ok(Some(match (name, arguments) {
            ("len", []) => Value::index(items.len()),
            ("is_empty", []) => Value::Bool(items.is_empty().into()),
            ("first", []) => Value::maybe(items.first().cloned()),
            ("last", []) => Value::maybe(items.last().cloned()),
            ("split_first", []) => Value::maybe(
                items
                    .split_first()
                    .map(|(one, rest)| Value::pair(one.clone(), Value::list(rest.to_vec()))),
            ),
            ("split_last", []) => Value::maybe(
                items
                    .split_last()
                    .map(|(one, rest)| Value::pair(one.clone(), Value::list(rest.to_vec()))),
            ),
            ("get", [at]) => self
                .get(&items, at)
                .map(|(is_inside, item)| Value::Maybe(is_inside, Box::new(item)))?,
            ("map", [function]) => Value::list(
                items
                    .into_iter()
                    .map(|item| self.call(function, vec![item]))
                    .collect::<Read<Vec<_>>>()?,
            ),
            ("concat", []) => Value::list(
                items
                    .iter()
                    .map(|item| self.parts_of(item, Form::List))
                    .collect::<Read<Vec<_>>>()?
                    .concat(),
            ),
            ("windows" | "chunks", [size]) => match (self.fixed_size(size)?, name) {
                (0, _) => return Ok(None),
                (size, "windows") => lists(items.windows(size).collect()).into(),
                (size, _) => lists(items.chunks(size).collect()).into(),
            },
            _ => return Ok(None),
        }))
    }

    /// One of the [`CHANGING`] methods.
    pub(super) fn change_list(
        &mut self,
        place: &Place,
        name: &str,
        arguments: &[Value],
    ) -> Read<Value> {
        match (name, arguments) {
            _ if self.is_dead() => return Ok(Value::Never),
            ("push", [item]) => return self.push(place, item.clone()),
            ("extend", [items]) => {
                let stream = self.stream(items)?;
                return self.drive(&stream, &mut |this, item| {
                    this.push(place, this.plain(&item)?)
                });
            }
            ("iter_mut", []) => {
                return Ok((*self.stream(&Value::Pointer(place.clone()))?)
                    .clone()
                    .into());
            }
            _ => {}
        }
        let mut items = self.parts_of(&self.read(place), Form::List)?;
        let index = arguments
            .first()
            .map_or(Ok(0), |first| self.fixed_size(first))?;
        let mut result = Value::UNIT;
        match (name, arguments) {
            ("sort" | "sort_unstable", []) => self.sort(&mut items)?,
            ("reverse", []) => items.reverse(),
            ("pop", []) => result = Value::maybe(items.pop()),
            ("rotate_left", [_]) if index <= items.len() => items.rotate_left(index),
            ("rotate_right", [_]) if index <= items.len() => items.rotate_right(index),
            ("remove", [_]) if index < items.len() => result = items.remove(index),
            ("insert", [_, item]) if index <= items.len() => items.insert(index, item.clone()),
            ("swap", [_, other]) if index.max(self.fixed_size(other)?) < items.len() => {
                items.swap(index, self.fixed_size(other)?);
            }
            _ => return self.refuse(format!("calls `{name}` past the end of a list")),
        }
        self.write(place, Value::list(items)).map(|_| result)
    }

    pub(super) fn push(&mut self, place: &Place, item: Value) -> Read<Value> {
        let mut list = self.read(place);
        if let Some(first) = list.entries().as_deref().and_then(<[Entry]>::first) {
            self.unify(&first.value, &item)?;
        }
        match &mut list {
            Value::Compound(Form::List, items) => items.push(item),
            Value::Bag(entries) | Value::Filling(entries) => entries.push(item.into()),
            // It may be any list, and still is. Outside `main`, it may be a `&mut` to a known one.
            Value::Unknown(_) if self.is_in_main => {}
            other => return self.misfit(other),
        }
        self.write(place, list)
    }

    fn sort(&mut self, items: &mut [Value]) -> Read<()> {
        let numbers = items
            .iter()
            .map(|item| self.integer(item))
            .collect::<Read<Vec<_>>>()?;
        let (mut terms, types): (Vec<_>, Vec<Type>) = numbers.into_iter().unzip();
        if terms.len() > LONGEST_SORT && terms.iter().any(|term| term.as_constant().is_none()) {
            return self.refuse(format!("sorts more than {LONGEST_SORT} numbers"));
        }
        // Odd-even transposition: as many rounds as items, which keeps the terms shallow.
        for round in 0..terms.len() {
            for pair in terms[round % 2..].chunks_exact_mut(2) {
                (pair[0], pair[1]) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            }
        }
        items
            .iter_mut()
            .zip(terms.into_iter().zip(types))
            .for_each(|(item, (term, of))| *item = Value::Int(term, of));
        Ok(())
    }
}
