//! The text of a survey's table.

use std::fmt::Display;

use super::SolveError;

/// The line above a table, which names the parameters of its game.
pub(super) struct Heading(String);

impl Heading {
    pub fn new() -> Self {
        Self("# survey".to_owned())
    }

    pub fn add_parameter(&mut self, name: &str, value: impl Display) {
        let separator = if self.0.contains(':') { ',' } else { ':' };
        self.0 += &format!("{separator} {name} = {value}").replace(['\n', '\r'], " ");
    }

    /// The table under this heading, whose values are called `title`. It ends where a search is
    /// too large, and panics on any other error.
    #[track_caller]
    pub fn table<P, V: Display>(
        &self,
        title: &str,
        rows: impl Iterator<Item = (Vec<u64>, P)>,
        mut solve: impl FnMut(P) -> Result<V, SolveError>,
    ) -> String {
        let mut rows = rows.peekable();
        let names = match rows.peek().map_or(1, |(numbers, _)| numbers.len()) {
            1 => "n".to_owned(),
            count => spaced(('a'..='z').take(count)),
        };
        let mut text = format!("{}\n{names} {title}\n", self.0);
        for (numbers, position) in rows {
            let numbers = spaced(numbers);
            match solve(position) {
                Ok(value) => text += &format!("{numbers} {value}\n"),
                Err(
                    error @ (SolveError::BudgetExhausted { .. }
                    | SolveError::TooManyPositions { .. }),
                ) => return text + &format!("# stopped at {numbers}: {error}\n\n"),
                Err(error) => panic!("{error}"),
            }
        }
        text + "\n"
    }
}

fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
