//! The start of a table, laid out to be stared at.

use lab::data::{DRAW, MAX_ARGUMENTS, Meaning, Row, Table};

use crate::terminal::{CAUTION, FAINT, paint};

const PER_LINE: usize = 20;
const GRID_SIDE: u64 = 16;

/// The first values: twenty a line for one argument, and a grid for the last two of several.
/// Lists are shown by their length.
pub(super) fn values(table: &Table, is_brief: bool) -> String {
    if table.is_of_lists() {
        let shown = |length| {
            Some(format!(
                "Lists of {length}\n{}",
                values(&table.of_length(length)?, true)
            ))
        };
        return (1..=MAX_ARGUMENTS)
            .filter_map(shown)
            .take(if is_brief { 1 } else { 2 })
            .collect();
    }
    let (names, first) = (table.names(), table.row(0).arguments);
    let rows: Vec<Row> = match table.arity() {
        1 => table
            .rows()
            .take(PER_LINE * if is_brief { 2 } else { 5 })
            .collect(),
        arity => {
            let side = if is_brief || arity > 2 {
                GRID_SIDE / 2
            } else {
                GRID_SIDE
            };
            // Arguments before the last two stay at their first value.
            let is_shown = |row: &Row| {
                let is_near = row
                    .arguments
                    .iter()
                    .zip(first)
                    .all(|(x, first)| x.abs_diff(*first) < side);
                is_near && row.arguments[..arity - 2] == first[..arity - 2]
            };
            table.rows().filter(is_shown).collect()
        }
    };
    let text = |row: &Row| table.text(row.value);
    let mut width = rows.iter().map(|row| text(row).len()).max().unwrap_or(0);
    let mut lines: Vec<(String, Vec<Option<&Row>>)> = Vec::new();
    let mut header = String::new();
    if let [.., down, across] = *names {
        let at = table.arity() - 2;
        let [xs, ys] = [at, at + 1].map(|index| distinct(&rows, index));
        width = width.max(ys.last().map_or(0, |y| y.to_string().len()));
        header = ys.iter().map(|y| format!(" {y:>width$}")).collect();
        header += &format!("  {across}");
        for (name, value) in names.iter().zip(&first[..at]) {
            header += &format!(", with {name} = {value}");
        }
        for x in xs {
            let cell = |&y: &u64| rows.iter().find(|row| row.arguments[at..] == [x, y]);
            lines.push((format!("{down} = {x}"), ys.iter().map(cell).collect()));
        }
    } else {
        for line in rows.chunks(PER_LINE) {
            let label = format!("{} = {}", names[0], line[0].size());
            lines.push((label, line.iter().map(Some).collect()));
        }
    }
    let margin = lines
        .iter()
        .map(|(label, _)| label.len())
        .max()
        .unwrap_or(0);
    let cell = |row: &Option<&Row>| match row {
        Some(row) if row.value == 0 => format!(" {:>width$}", paint(CAUTION, text(row))),
        Some(row) => format!(" {:>width$}", text(row)),
        None => format!(" {:width$}", ""),
    };
    let mut out = match header.as_str() {
        "" => header,
        _ => format!("{:margin$} {}\n", "", paint(FAINT, &header)),
    };
    for (label, cells) in &lines {
        let cells: String = cells.iter().map(cell).collect();
        out += &format!("{:margin$} {}\n", paint(FAINT, label), cells.trim_end());
    }
    out
}

fn distinct(rows: &[Row], index: usize) -> Vec<u64> {
    let mut values: Vec<_> = rows.iter().map(|row| row.arguments[index]).collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// A line with the first losing positions and how many there are, and another for any draws.
pub(super) fn losses(table: &Table, is_brief: bool) -> String {
    let line = |kind: &str, is_of_kind: fn(i128) -> bool| {
        let all = || table.rows().filter(|row| is_of_kind(row.value));
        let most = if is_brief { 16 } else { 24 }
            / if table.is_of_lists() {
                2
            } else {
                table.arity()
            };
        let mut shown: Vec<_> = all()
            .take(most)
            .map(|row| table.position(row.arguments))
            .collect();
        let count = all().count();
        shown.extend((count > most).then(|| "...".to_owned()));
        shown.push(format!("({count} of {})", table.rows().len()));
        format!("{kind} positions: {}\n", shown.join(" "))
    };
    match table.meaning() {
        Meaning::Grundy | Meaning::Outcomes => line("Losing", |value| value == 0),
        Meaning::Numbers if table.has_draws() => {
            line("Losing", |value| value == 0) + &line("Drawn", |value| value == DRAW)
        }
        Meaning::Numbers => line("Losing", |lead| lead < 0) + &line("Drawn", |lead| lead == 0),
    }
}
