//! Plays perfectly against the solution, and at random where it is lost. A case is `N L R SEED`.

use std::ops::{Range, RangeInclusive};
use std::{env, fs, io, process};

use itertools::Itertools;
use snippets::{io::Reader, math::random::Rng};

struct Table {
    /// The rows of cards that are left.
    rows: Vec<Range<usize>>,
    lengths: RangeInclusive<usize>,
    /// The Grundy value of a row of each size.
    values: Vec<usize>,
}

impl Table {
    fn new(n: usize, lengths: RangeInclusive<usize>) -> Self {
        // For each value, the largest row that is known to have a move to it.
        let mut reached_up_to = vec![None; 2 * n + 2];
        let mut values: Vec<usize> = Vec::new();
        for size in 0..=n {
            if let Some(left) = size.checked_sub(*lengths.start()) {
                for before in 0..=left / 2 {
                    reached_up_to[values[before] ^ values[left - before]] =
                        Some(left + lengths.end());
                }
            }
            values.extend(
                reached_up_to
                    .iter()
                    .position(|&largest| largest < Some(size)),
            );
        }
        let rows = Vec::from([1..n + 1; 1]);
        Self {
            rows,
            lengths,
            values,
        }
    }

    /// Removes the cards if that is legal.
    fn take(&mut self, first: usize, length: usize) -> Option<()> {
        let row = self.rows.iter().position(|row| row.contains(&first))?;
        let Range { start, end } = self.rows.swap_remove(row);
        (self.lengths.contains(&length) && length <= end - first)
            .then(|| self.rows.extend([start..first, first + length..end]))
    }

    fn winning_move(&self) -> Option<(usize, usize)> {
        let value = |row: &Range<usize>| self.values[row.len()];
        let total = self.rows.iter().fold(0, |total, row| total ^ value(row));
        let row = self
            .rows
            .iter()
            .find(|row| value(row) ^ total < value(row))?;
        let moves = row.clone().cartesian_product(self.lengths.clone());
        moves
            .filter(|(first, length)| first + length <= row.end)
            .find(|&(first, length)| {
                value(&(row.start..first)) ^ value(&(first + length..row.end)) == value(row) ^ total
            })
    }

    fn random_move(&self, rng: &mut Rng) -> Option<(usize, usize)> {
        let (&least, &most) = (self.lengths.start(), self.lengths.end());
        let open = self
            .rows
            .iter()
            .filter(|row| row.len() >= least)
            .collect_vec();
        let row = (!open.is_empty()).then(|| rng.pick(&open))?;
        // Short moves make long games.
        let longest = if rng.chance(0.7) {
            least
        } else {
            most.min(row.len())
        };
        let length = rng.range(least..=longest);
        Some((rng.range(row.start..=row.end - length), length))
    }
}

fn play(mut case: Reader<fs::File>) -> Result<(), String> {
    let (n, least, most) = (case.int(), case.int(), case.int());
    let (mut table, mut rng) = (Table::new(n, least..=most), Rng::new(case.int()));
    println!("{n} {least} {most}");
    match hear()?.as_str() {
        "First" => hear_move(&mut table)?,
        "Second" => {}
        other => return Err(format!("expected First or Second, found {other:?}")),
    }
    while let Some((first, length)) = table.winning_move().or_else(|| table.random_move(&mut rng)) {
        table
            .take(first, length)
            .expect("the interactor's move is legal");
        println!("{first} {length}");
        hear_move(&mut table)?;
    }
    println!("0 0");
    Ok(())
}

fn hear_move(table: &mut Table) -> Result<(), String> {
    let line = hear()?;
    match line.split_whitespace().map(str::parse).collect_tuple() {
        Some((Ok(0), Ok(0))) => Err("the solution gave up".to_owned()),
        Some((Ok(first), Ok(length))) => table
            .take(first, length)
            .ok_or(format!("{line:?} is not a legal move")),
        _ => Err(format!("expected two numbers, found {line:?}")),
    }
}

/// The solution's next line.
fn hear() -> Result<String, String> {
    let line = io::stdin().lines().next().and_then(Result::ok);
    Ok(line.ok_or("the solution said no more")?.trim().to_owned())
}

fn main() {
    let path = env::args_os()
        .nth(1)
        .expect("usage: interactor INPUT RESULT_FILE");
    if let Err(reason) = play(Reader::new(fs::File::open(path).unwrap())) {
        eprintln!("{reason}");
        // The solution may be gone already, and `println!` would then panic.
        _ = io::Write::write_all(&mut io::stdout(), b"-1 -1\n");
        process::exit(1);
    }
}
