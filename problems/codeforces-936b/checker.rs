//! Accepts the answer's verdict, with any winning walk after `Win`.

use std::{env, fs, process};

use itertools::Itertools;
use proconio::{input, source::once::OnceSource};

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    input! { from OnceSource::from(input), n: usize, _m: usize, targets: [[usize]; n], start: usize }
    let verdict = answer.split_whitespace().next().expect("an answer");
    let mut words = output.split_whitespace();
    let found = words.next().unwrap_or("nothing");
    if found != verdict {
        return Err(format!("expected {verdict}, found {found}"));
    }
    let vertex = |word: &str| match word.parse() {
        Ok(vertex) if (1..=n).contains(&vertex) => Ok(vertex),
        _ => Err(format!("{word} is no vertex")),
    };
    let walk: Vec<usize> = words.map(vertex).try_collect()?;
    let edges = (1..)
        .zip(&targets)
        .flat_map(|(from, all)| all.iter().map(move |&to| (from, to)));
    let edges = edges.sorted().collect_vec();
    let gap = walk
        .iter()
        .copied()
        .tuple_windows()
        .find(|step| edges.binary_search(step).is_err());
    Err(match (verdict, &walk[..], gap) {
        ("Draw" | "Lose", [], _) => return Ok(()),
        ("Draw" | "Lose", ..) => format!("nothing may follow {verdict}"),
        _ if walk.first() != Some(&start) => format!("the walk must start at {start}"),
        _ if walk.len() > 1_000_000 => "the walk has more than 10^6 vertices".to_owned(),
        (_, _, Some((from, to))) => format!("no edge leads from {from} to {to}"),
        (_, [.., last], _) if !targets[last - 1].is_empty() => format!("{last} is no dead end"),
        _ if walk.len() % 2 == 1 => "the walk has an even number of moves".to_owned(),
        _ => return Ok(()),
    })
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
