//! Printing an input.

use std::fmt::Display;

use itertools::Itertools;

/// Prints `items` on one line, with spaces between them.
pub fn print_line(items: impl IntoIterator<Item = impl Display>) {
    println!("{}", items.into_iter().join(" "));
}

/// Prints each of `items` on a line of its own, in one write.
pub fn print_lines(items: impl IntoIterator<Item = impl Display>) {
    let mut lines = items.into_iter().peekable();
    if lines.peek().is_some() {
        println!("{}", lines.join("\n"));
    }
}

/// Prints each edge on a line, with its vertices counted from 1.
pub fn print_edges(edges: &[(usize, usize)]) {
    let name = |vertex: usize| vertex as u128 + 1;
    print_lines(
        edges
            .iter()
            .map(|&(a, b)| format!("{} {}", name(a), name(b))),
    );
}
