//! Lays out pieces of Rust.

use super::syntax::joined;

const WIDTH: usize = 88;

pub(super) fn pattern(keys: &[i128]) -> String {
    let runs = keys.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first}..={last}"),
        _ => joined(run, " | "),
    });
    let bar = |(index, run)| if index == 0 { run } else { format!("| {run}") };
    wrapped(runs.enumerate().map(bar))
}

pub(super) fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}

pub(super) fn indented(text: &str) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned();
    joined(text.lines().map(indent), "\n")
}

pub(super) fn block(text: &str) -> String {
    format!("{{\n{}\n}}", indented(text))
}
