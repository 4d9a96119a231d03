//! From a `rules.rs` to its moves, and from a function to a term.

use automata::{Term, Var};
use syn::{FnArg, ItemFn};

use super::interpreter::{Hazard, Interpreter, Limit, Loops, Move};
use super::patterns::WrittenType;
use super::source::{Read, Source, Unread};
use super::types::Type;
use super::value::{Callable, Form, Value};

/// One game of a `rules.rs`.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub is_misere: bool,
    /// The numbers of a row of the table.
    pub row: Vec<Var>,
    /// The position of that row.
    pub start: Vec<Term>,
    /// What can go wrong on the way from the row to its position.
    pub start_hazards: Vec<Hazard>,
    /// The numbers of a position, in which the moves and their hazards are written.
    pub position: Vec<Var>,
    pub moves: Vec<Move>,
    pub hazards: Vec<Hazard>,
}

/// A function, at some arguments.
#[derive(Clone, Debug)]
pub(crate) struct Conjecture {
    /// For a `bool`, 1 or 0.
    pub value: Term,
    pub is_bool: bool,
    pub hazards: Vec<Hazard>,
}

impl Game {
    /// Whether a move may leave several parts.
    pub(crate) fn splits(&self) -> bool {
        self.moves.iter().any(|one| one.parts.len() > 1)
    }

    /// Whether the position of a row is just its numbers.
    pub(crate) fn starts_at_row(&self) -> bool {
        let row = self.row.iter().map(|&var| Term::from(var));
        row.eq(self.start.iter().copied())
    }

    /// The game of table `index` of the `count` that `main` prints, whose rows have `width` numbers.
    pub(crate) fn read(source: Source, (index, count): (usize, usize), width: usize) -> Read<Self> {
        let forms = match width {
            1 => vec![None, Some(Form::List)],
            2 => vec![Some(Form::Tuple), Some(Form::List)],
            _ => vec![Some(Form::List)],
        };
        let mut failures = Vec::new();
        for loops in [Loops::AtOnce, Loops::Unrolled] {
            for &form in &forms {
                let mut interpreter = Interpreter::new(source, loops);
                match interpreter.game(source, (index, count), form, width) {
                    Ok(game) => return Ok(game),
                    Err(unread) => failures.push((interpreter.steps, unread)),
                }
            }
        }
        // The table does not show whether its rows are lists. The wrong guess fails first.
        failures.truncate(forms.len());
        Err(failures
            .into_iter()
            .rev()
            .max_by_key(|failure| failure.0)
            .expect("each form failed")
            .1)
    }
}

impl Conjecture {
    /// The value of `function` at `arguments`, which it may take one by one, as a tuple or as a list.
    /// It may also take some of the `parameters` after them.
    pub(crate) fn read(
        source: Source,
        function: &'static ItemFn,
        arguments: &[Term],
        parameters: &[Term],
        loops: Loops,
    ) -> Read<Self> {
        let mut interpreter = Interpreter::new(source, loops);
        interpreter.span = function.sig.ident.span();
        interpreter
            .inputs
            .extend(arguments.iter().flat_map(|argument| argument.vars()));
        let (mut left, mut parameters) = (arguments, parameters);
        let mut values = Vec::new();
        for input in &function.sig.inputs {
            let FnArg::Typed(input) = input else { continue };
            values.push(interpreter.argument(
                &input.ty,
                if left.is_empty() {
                    &mut parameters
                } else {
                    &mut left
                },
            )?);
        }
        if !left.is_empty() {
            return interpreter.refuse(MISFIT);
        }
        let result = interpreter.call(
            &Callable::Function(function, interpreter.scope.clone()).into(),
            values,
        )?;
        let (value, is_bool) = match result.clone() {
            Value::Bool(truth) => (truth.indicator(), true),
            Value::Never => return interpreter.refuse("has a function that always fails"),
            other => (interpreter.integer(&other)?.0, false),
        };
        interpreter.count_step(&Value::Int(value, Type::U64))?;
        if !matches!(result, Value::Bool(_) | Value::Int(_, Type::U64)) {
            interpreter.require(
                value,
                Limit::Natural,
                "has a function that gives a negative value",
            );
        }
        let hazards = interpreter
            .hazards
            .iter()
            .map(|hazard| interpreter.settled(hazard))
            .collect();
        Ok(Self {
            value,
            is_bool,
            hazards,
        })
    }
}

const MISFIT: &str = "has a function that does not take the numbers of a row of the table";

impl Interpreter {
    fn game(
        &mut self,
        source: Source,
        (index, count): (usize, usize),
        form: Option<Form>,
        width: usize,
    ) -> Read<Game> {
        let Some(main) = source.function("main") else {
            return Err(Unread {
                line: 1,
                what: "starts a file with no `main`".into(),
            });
        };
        self.is_in_main = true;
        self.call(
            &Callable::Function(main, self.scope.clone()).into(),
            Vec::new(),
        )?;
        self.is_in_main = false;
        let Some(table) = self
            .tables
            .get(index)
            .filter(|_| self.tables.len() == count)
            .cloned()
        else {
            return Err(Unread::at(
                &main.sig.ident,
                "has a `main` whose tables the prover cannot follow",
            ));
        };
        (self.state, self.span) = (table.state, table.span);

        let row = Var::several(width);
        let numbers = Vec::from_iter(row.iter().map(|&var| Value::Int(var.into(), Type::U64)));
        let mut first = form.map_or_else(
            || numbers[0].clone(),
            |form| Value::Compound(form, numbers.clone()),
        );
        if let Some(start) = &table.start {
            first = self.call(start, vec![first])?;
        }
        let start = self.numbers(&first, &first)?;
        let start_hazards = self.hazards.len();

        let position = Var::several(start.len());
        self.inputs.extend(&position);
        let any = any_like(&first, &mut position.iter().copied());
        self.position = Some(any.clone());
        self.state.path = true.into();
        self.call(&table.rules, vec![any, Value::Moves])?;
        let mut all = Vec::from_iter(self.hazards.iter().map(|hazard| self.settled(hazard)));
        let sizes = self
            .moves
            .iter()
            .flat_map(|one| one.parts.concat())
            .map(|number| Value::Int(number, Type::U64));
        Vec::from_iter(sizes)
            .iter()
            .try_for_each(|number| self.count_step(number))?;
        Ok(Game {
            is_misere: table.is_misere,
            row,
            start,
            hazards: all.split_off(start_hazards),
            start_hazards: all,
            position,
            moves: std::mem::take(&mut self.moves),
        })
    }

    /// A value of the type `written`, made of the first of `numbers`.
    fn argument(&mut self, written: &'static syn::Type, numbers: &mut &[Term]) -> Read<Value> {
        let (form, parts) = match self.written(written) {
            WrittenType::Alias(other, scope) => {
                return self.within(scope, |this| this.argument(other, numbers));
            }
            WrittenType::Integer(integer) => {
                let Some((&first, rest)) = numbers.split_first() else {
                    return self.refuse(MISFIT);
                };
                *numbers = rest;
                let of = Type::Known(integer);
                self.require(
                    first,
                    Limit::Holds(of),
                    "takes an integer type that is too small",
                );
                return Ok(Value::Int(first, of));
            }
            WrittenType::Tuple(parts) => (Form::Tuple, parts),
            WrittenType::List(item, None) => (Form::List, vec![item; numbers.len()]),
            WrittenType::List(item, Some(length)) => {
                let length = self.evaluate(length)?;
                (
                    Form::List,
                    vec![item; self.fixed_size(&length)?.min(numbers.len() + 1)],
                )
            }
            _ => return self.refuse(MISFIT),
        };
        let parts = parts.into_iter().map(|part| self.argument(part, numbers));
        Ok(Value::Compound(form, parts.collect::<Read<_>>()?))
    }
}

/// A position that is made as `model` is, of `vars`.
fn any_like(model: &Value, vars: &mut impl Iterator<Item = Var>) -> Value {
    let mut next = || Term::from(vars.next().expect("there is one for each number"));
    match model {
        Value::Int(_, of) => Value::Int(next(), *of),
        Value::Bool(_) => Value::Bool(next().at_least(1)),
        Value::Compound(form, parts) => Value::Compound(
            *form,
            parts.iter().map(|part| any_like(part, vars)).collect(),
        ),
        _ => Value::Unknown("has a position that holds a reference"),
    }
}
