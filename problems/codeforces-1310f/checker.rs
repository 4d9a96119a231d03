//! Accepts any exponent that works, and -1 where the answer has it.

use std::{env, fs, process};

use itertools::{izip, Itertools};
use proconio::{input, source::once::OnceSource};
use snippets::math::Nimber;

fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    input! { from OnceSource::from(input), pairs: [(u64, u64)] }
    let words = output.split_whitespace().collect_vec();
    if words.len() != pairs.len() {
        return Err(format!(
            "expected {} numbers, found {}",
            pairs.len(),
            words.len()
        ));
    }
    for ((base, power), found, expected) in izip!(pairs, words, answer.split_whitespace()) {
        let is_right = match found.parse() {
            Ok(exponent) => Nimber(base).pow(exponent) == Nimber(power),
            Err(_) => found == "-1" && expected == "-1",
        };
        if !is_right {
            return Err(format!(
                "for {base} {power}, {found} is wrong and {expected} is right"
            ));
        }
    }
    Ok(())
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
