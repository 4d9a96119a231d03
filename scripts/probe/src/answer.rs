//! What a survey does when `main` asks for its table.

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use crate::arguments::{Arguments, Row};
use crate::folder::Folder;
use crate::graph::Graph;
use crate::rules::{Position, Rules, Sink, Tabulate};
use crate::wire::{self, Description, Form, Question};

/// The rows of `main` that are looked at, which may have no end.
const MOST_ROWS: usize = 200_000;

/// The table of `rows`. A program that is asked gets none, and ends once it has answered.
#[track_caller]
pub(crate) fn respond<K: Tabulate, A: Arguments, P: Position>(
    rules: &Rules<P>,
    rows: &mut dyn Iterator<Item = A>,
    start: &dyn Fn(A) -> P,
) -> String {
    static SURVEYS: AtomicUsize = AtomicUsize::new(0);
    let this = SURVEYS.fetch_add(1, Ordering::Relaxed);
    let row = |row: A| Row(row.numbers(), start(row));
    let Some((folder, question)) = Folder::asked() else {
        return K::table(rules, &mut rows.map(row));
    };
    let mut finder = Finder {
        rules,
        form: K::FORM,
        folder: &folder,
        start,
        rows,
        known: FxHashMap::default(),
    };
    match question {
        Question::Describe => folder.append(wire::SURVEYS, finder.describe().write().as_bytes()),
        Question::Graph(survey) if survey == this => {
            let asked = folder.read(wire::POSITIONS);
            let starts = Vec::from_iter(asked.lines().map(|line| finder.find(line)));
            if matches!(K::FORM, Form::Plain | Form::Partisan) || starts.len() == 1 {
                Graph::new(rules, K::FORM, &folder).write(starts);
            } else {
                write_as_one(rules, K::FORM, &folder, starts);
            }
            process::exit(0);
        }
        Question::Table(survey, play) if survey == this => {
            let (rules, asked) = (Rules { play, ..*rules }, folder.read(wire::POSITIONS));
            let found = |line| Row(wire::numbers(line).unwrap_or_default(), finder.find(line));
            let tabulate = |rows: &mut dyn Iterator<Item = Row<P>>| match K::FORM {
                Form::Partisan => write_rows(&rules, &folder, rows),
                _ => K::table(&rules, rows),
            };
            let table = match asked.is_empty() {
                false => tabulate(&mut asked.lines().map(found)),
                true => tabulate(&mut rows.take(wire::MOST_POSITIONS).map(row)),
            };
            folder.append(wire::TABLE, table.as_bytes());
            process::exit(0);
        }
        Question::Further {
            survey,
            millis,
            rows,
        } if survey == this => {
            let (asked, time) = (folder.read(wire::POSITIONS), Duration::from_millis(millis));
            let began = Instant::now();
            let is_in_time = |&(index, _): &(usize, &str)| {
                began.elapsed() < time * if index < rows { wire::OVERTIME } else { 1 }
            };
            let lines = asked.lines().enumerate().take_while(is_in_time);
            let found = |(_, line)| Row(wire::numbers(line).unwrap_or_default(), finder.find(line));
            folder.append(
                wire::TABLE,
                K::table(rules, &mut lines.map(found)).as_bytes(),
            );
            process::exit(0);
        }
        Question::Moves(survey, millis)
            if survey == this && K::FORM == Form::Plain && rules.is_numbers =>
        {
            let asked = folder.read(wire::POSITIONS);
            let positions = asked.lines().map(|line| finder.find(line));
            folder.append(
                wire::MOVES,
                moves(rules, positions, Duration::from_millis(millis)).as_bytes(),
            );
            process::exit(0);
        }
        _ => {}
    }
    String::new()
}

/// Writes the graph that the `rows` of a partisan game reach, and gives a line of numbers for each.
fn write_rows<P: Position>(
    rules: &Rules<P>,
    folder: &Folder,
    rows: &mut dyn Iterator<Item = Row<P>>,
) -> String {
    let lines = rows.map(|Row(numbers, position)| (wire::spaced(&numbers) + "\n", position));
    let (lines, starts): (String, _) = lines.unzip();
    Graph::new(rules, Form::Partisan, folder).write(starts);
    lines
}

/// A line of moves for each of the first `positions`, which get larger. It ends where the rules
/// panic, as they may overflow far beyond the sizes that they were written for.
fn moves<P: Position>(
    rules: &Rules<P>,
    positions: impl Iterator<Item = P>,
    time: Duration,
) -> String {
    const MOST_BYTES: usize = 2 << 20;
    let (mut text, began) = (String::new(), Instant::now());
    for position in positions {
        let mut line = String::new();
        let list = || {
            (rules.list)(&position, &mut |parts, _| {
                wire::write_move(&mut line, parts.map(|part| (rules.label)(&part)));
            });
        };
        if text.len() > MOST_BYTES
            || began.elapsed() > time
            || catch_unwind(AssertUnwindSafe(list)).is_err()
        {
            break;
        }
        text += &(line + "\n");
    }
    text
}

/// Writes the graph of `parts` that are played side by side, where no value of each decides their sum.
fn write_as_one<P: Position>(rules: &Rules<P>, form: Form, folder: &Folder, parts: Vec<P>) {
    let list = |from: &Vec<P>, sink: Sink<Vec<P>>| {
        for (index, part) in from.iter().enumerate() {
            (rules.list)(part, &mut |left, points| {
                let mut next = from.clone();
                next.splice(index..=index, left);
                sink(&mut std::iter::once(next), points);
            });
        }
    };
    let label = |parts: &Vec<P>| Vec::from_iter(parts.iter().map(rules.label)).join(" ");
    let sum = Rules {
        list: &list,
        label: &label,
        is_numbers: rules.is_numbers,
        play: rules.play,
        parameters: rules.parameters,
    };
    Graph::new(&sum, form, folder).write(vec![parts]);
}

/// Finds the positions that the user means.
struct Finder<'a, A, P> {
    rules: &'a Rules<'a, P>,
    form: Form,
    folder: &'a Folder,
    start: &'a dyn Fn(A) -> P,
    rows: &'a mut dyn Iterator<Item = A>,
    /// The positions of `rows`, once they are needed.
    known: FxHashMap<Vec<u64>, P>,
}

impl<A: Arguments, P: Position> Finder<'_, A, P> {
    fn describe(&mut self) -> Description {
        let lower = |a: Vec<u64>, b: Vec<u64>| a.iter().zip(b).map(|(&a, b)| a.min(b)).collect();
        let numbers = self.rows.take(MOST_ROWS).map(|row| row.numbers());
        let parameters = self.rules.parameters.iter();
        let parameters = Vec::from_iter(parameters.map(|(name, value)| format!("{name}={value}")));
        Description {
            form: self.form,
            play: self.rules.play,
            is_list: A::IS_LIST,
            is_numbers: self.rules.is_numbers,
            least: numbers.reduce(lower).unwrap_or_default(),
            parameters: parameters.join(",").replace(char::is_whitespace, ""),
        }
    }

    /// The position with the numbers or the label in `line`.
    fn find(&mut self, line: &str) -> P {
        let numbers = wire::numbers(line);
        if let Some(row) = numbers.as_deref().and_then(A::from_numbers) {
            return (self.start)(row);
        }
        if self.known.is_empty() {
            let (rows, start) = (self.rows.take(MOST_ROWS), self.start);
            self.known = rows.map(|row| (row.numbers(), start(row))).collect();
        }
        let found = match numbers {
            Some(numbers) => self.known.get(&numbers).cloned(),
            None => Graph::new(self.rules, self.form, self.folder)
                .search(self.known.values().cloned(), line),
        };
        found.unwrap_or_else(|| {
            let reason = format!("{line} is not among the positions of the table in `main`");
            self.folder.refuse(&reason)
        })
    }
}
