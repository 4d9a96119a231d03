//! An automaton as a Rust function, and back.
//!
//! The translator cannot follow a loop over digits. It knows this one function by its text instead:
//! only the numbers in it may differ.

use automata::{Machine, Numeration};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Expr, Item, ItemFn, Lit, Stmt};

use crate::domain::names;

const TEMPLATE: &str = "\
fn @name(@parameters) -> @type {
    // An automaton reads the digits of the numbers in step, highest first.
    static NEXT: [[u16; @letters]; @states] = [
@rows
    ];
    static VALUE: [@type; @states] = [
@values
    ];
    let mut rests = [@names].map(u128::from);
    let places = std::iter::successors(Some((1, @radix)), |&(@low, high)| Some((high, @next)));
    let is_needed = |&(place, _): &(u128, u128)| rests.iter().any(|&rest| place <= rest);
    let places: Vec<_> = places.take_while(is_needed).collect();
    let mut state = 0;
    for (place, _) in places.into_iter().rev() {
        let mut column = 0;
        for rest in rests.iter_mut().rev() {
            column = column * @radix + (*rest / place) as usize;
            *rest %= place;
        }
        state = usize::from(NEXT[state][column]);
    }
    VALUE[state]
}
";

pub(crate) fn rust(machine: &Machine, is_outcomes: bool) -> String {
    named(
        machine,
        is_outcomes,
        if is_outcomes { "wins" } else { "grundy" },
    )
}

fn named(machine: &Machine, is_outcomes: bool, name: &str) -> String {
    let (names, states) = (names(machine.arity()), machine.values().len());
    let times = |factor: u8, name: &str| {
        if factor == 1 {
            name.to_owned()
        } else {
            format!("{factor} * {name}")
        }
    };
    let (low, next) = match machine.numeration().recurrence() {
        (base, 0) => ("_", times(base, "high")),
        (last, before) => (
            "low",
            format!("{} + {}", times(last, "high"), times(before, "low")),
        ),
    };
    let row = |state| format!("{:?}", machine.row(state));
    let value = |&value: &u64| {
        if is_outcomes {
            (value != 0).to_string()
        } else {
            value.to_string()
        }
    };
    let fillings = [
        ("@names", names.join(", ")),
        ("@name", name.to_owned()),
        ("@parameters", names.join(": u64, ") + ": u64"),
        ("@type", if is_outcomes { "bool" } else { "u64" }.to_owned()),
        ("@letters", machine.row(0).len().to_string()),
        ("@states", states.to_string()),
        ("@rows", wrapped((0..states).map(row))),
        ("@values", wrapped(machine.values().iter().map(value))),
        ("@radix", machine.numeration().radix().to_string()),
        ("@low", low.to_owned()),
        ("@next", next),
    ];
    fillings
        .iter()
        .fold(TEMPLATE.to_owned(), |text, (hole, words)| {
            text.replace(hole, words)
        })
}

fn wrapped(items: impl Iterator<Item = String>) -> String {
    const WIDTH: usize = 98;
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < WIDTH => *line += &format!(" {item},"),
            _ => lines.push(format!("        {item},")),
        }
    }
    lines.join("\n")
}

/// The automaton that `function` is the [`rust`] of, and whether it gives outcomes.
pub(crate) fn machine(function: &ItemFn, numerations: &[Numeration]) -> Option<(Machine, bool)> {
    let [
        Stmt::Item(Item::Static(rows)),
        Stmt::Item(Item::Static(values)),
        ..,
    ] = &function.block.stmts[..]
    else {
        return None;
    };
    let row = |row| list(row, |state| usize::try_from(number(state)?).ok());
    let (rows, values) = (list(&rows.expr, row)?, list(&values.expr, number)?);
    let own = words(
        function
            .sig
            .to_token_stream()
            .into_iter()
            .chain(function.block.to_token_stream())
            .collect(),
    );
    let kinds = numerations
        .iter()
        .flat_map(|&numeration| [(numeration, false), (numeration, true)]);
    kinds.into_iter().find_map(|(numeration, is_outcomes)| {
        let machine = Machine::new(
            numeration,
            function.sig.inputs.len(),
            rows.clone(),
            values.clone(),
        )?;
        let text = named(&machine, is_outcomes, &function.sig.ident.to_string());
        (words(text.parse().ok()?) == own).then_some((machine, is_outcomes))
    })
}

fn list<'a, T>(expr: &'a Expr, item: impl Fn(&'a Expr) -> Option<T>) -> Option<Vec<T>> {
    let Expr::Array(array) = expr else {
        return None;
    };
    array.elems.iter().map(item).collect()
}

fn number(expr: &Expr) -> Option<u64> {
    let Expr::Lit(literal) = expr else {
        return None;
    };
    match &literal.lit {
        Lit::Int(number) => number.base10_parse().ok(),
        Lit::Bool(truth) => Some(truth.value.into()),
        _ => None,
    }
}

/// The tokens, without the commas at the ends of lists, which a formatter adds and removes.
fn words(tokens: TokenStream) -> Vec<String> {
    let mut all = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                all.push(format!("{:?}", group.delimiter()));
                all.extend(words(group.stream()));
                all.pop_if(|last| last == ",");
                all.push(String::new());
            }
            _ => all.push(token.to_string()),
        }
    }
    all
}
