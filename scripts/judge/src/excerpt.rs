//! A few readable lines of a text that may be huge or hold any bytes.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

/// The most lines that are shown of one text.
const LINES: usize = 16;
/// The most bytes that are shown of one line.
const WIDTH: usize = 160;
/// How many lines are shown on each side of a difference.
const CONTEXT: usize = 3;
/// How much of a file is enough to take an excerpt from.
pub(crate) const ENOUGH: u64 = 1 << 16;

/// The first lines of a text of `total` bytes that begins with `start`.
pub fn head(start: &[u8], total: u64) -> String {
    let mut shown = String::new();
    let mut covered = 0;
    for line in lines(start).take(LINES) {
        covered += line.len() as u64;
        _ = writeln!(shown, "    {}", clip(line, 0));
    }
    if covered < total {
        _ = writeln!(shown, "    ... ({} in all)", crate::Bytes(total));
    }
    shown
}

/// The last lines of `text`.
pub(crate) fn tail(text: &[u8]) -> String {
    last_lines(text, LINES)
}

/// Every line of `text`.
pub(crate) fn whole(text: &[u8]) -> String {
    last_lines(text, usize::MAX)
}

/// `line`, fit to be part of a message.
pub(crate) fn one_line(line: &str) -> String {
    clip(line.as_bytes(), 0)
}

fn last_lines(text: &[u8], count: usize) -> String {
    let all: Vec<_> = lines(text.trim_ascii()).collect();
    let (skipped, last) = all.split_at(all.len().saturating_sub(count));
    let mut shown = String::from(if skipped.is_empty() { "" } else { "    ...\n" });
    for line in last {
        _ = writeln!(shown, "    {}", clip(line, 0));
    }
    shown
}

/// The number of the line that holds `offset`, from 1.
pub(crate) fn line_number(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// The numbered lines around `offset`, with a caret under it.
pub(crate) fn around(text: &[u8], offset: usize) -> String {
    let marked = line_number(text, offset);
    let line_start = text[..offset].iter().rposition(|&byte| byte == b'\n');
    let column = offset - line_start.map_or(0, |newline| newline + 1);
    let digits = (marked + CONTEXT).to_string().len();
    let mut shown = String::new();
    let mut last = 0;
    let nearby = (1..=marked + CONTEXT)
        .zip(lines(text))
        .skip(marked.saturating_sub(CONTEXT + 1));
    for (number, line) in nearby {
        last = number;
        if number != marked {
            _ = writeln!(shown, "    {number:digits$} | {}", clip(line, 0));
            continue;
        }
        let from = if column < WIDTH {
            0
        } else {
            column - WIDTH / 2
        };
        let before = clip(&line[..char_start(line, column)], from).width();
        _ = writeln!(shown, "  > {number:digits$} | {}", clip(line, from));
        _ = writeln!(shown, "    {:digits$} | {:before$}^", "", "");
    }
    if last < marked {
        _ = writeln!(shown, "  > {marked:digits$} | (ends here)");
    }
    shown
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The line from about byte `from` on, cut to size, with nothing in it that a terminal obeys or hides.
fn clip(line: &[u8], from: usize) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let (start, end) = (char_start(line, from), char_start(line, from + WIDTH));
    let mut shown = String::from(if start > 0 { "..." } else { "" });
    for chunk in line[start..end].utf8_chunks() {
        for c in chunk.valid().chars() {
            if c.is_control()
                || c.is_whitespace() && c != ' '
                || matches!(c, '\u{200B}' | '\u{FEFF}')
            {
                shown.extend(c.escape_default());
            } else {
                shown.push(c);
            }
        }
        _ = write!(shown, "{}", chunk.invalid().escape_ascii());
    }
    shown + if end < line.len() { "..." } else { "" }
}

/// Where the UTF-8 character that covers byte `at` starts.
fn char_start(line: &[u8], at: usize) -> usize {
    let at = at.min(line.len());
    let starts = |&index: &usize| line.get(index).is_none_or(|byte| byte & 0xC0 != 0x80);
    (at.saturating_sub(3)..=at).rev().find(starts).unwrap_or(at)
}
