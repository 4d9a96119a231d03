//! Accepts any matching that is as large as the answer's.

use std::collections::HashSet;
use std::{env, fs, process};

use itertools::Itertools;
use proconio::{input, source::once::OnceSource};

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    input! { from OnceSource::from(input), _n: usize, edges: [(usize, usize)] }
    input! { from OnceSource::from(answer), largest: usize }
    let edges: HashSet<_> = edges.into_iter().collect();
    let number = |word: &str| {
        word.parse()
            .map_err(|_| format!("{word} is no count or vertex"))
    };
    let numbers: Vec<usize> = output.split_whitespace().map(number).try_collect()?;
    let (&size, ends) = numbers.split_first().ok_or("the output is empty")?;
    if size != largest {
        return Err(format!(
            "expected a matching of size {largest}, found {size}"
        ));
    }
    if ends.len() != 2 * size {
        return Err(format!(
            "expected {} vertices, found {}",
            2 * size,
            ends.len()
        ));
    }
    if let Some(vertex) = ends.iter().duplicates().next() {
        return Err(format!("{vertex} is matched twice"));
    }
    let is_missing =
        |&(a, b): &(usize, usize)| !edges.contains(&(a, b)) && !edges.contains(&(b, a));
    match ends.iter().copied().tuples().find(is_missing) {
        Some((a, b)) => Err(format!("no edge joins {a} and {b}")),
        None => Ok(()),
    }
}

fn main() {
    let [input, output, answer] = [1, 2, 3].map(|position| {
        let path = env::args_os()
            .nth(position)
            .expect("usage: checker INPUT OUTPUT ANSWER");
        String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
    });
    if let Err(reason) = check(&input, &output, &answer) {
        eprintln!("{reason}");
        process::exit(1);
    }
}
