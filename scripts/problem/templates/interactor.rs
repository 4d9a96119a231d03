//! Talks with the solution on stdin and stdout: `interactor INPUT RESULT_FILE ANSWER`. Exit code 0
//! accepts and 1 rejects. A panic means that the interactor is broken, so never unwrap what is said
//! to it.

use std::{env, fs, io, process};

/// Replace this game with the problem's. The input holds a limit and a secret number up to it.
/// The solution is told the limit, and each of its guesses is answered with `<`, `>` or `=`.
fn play(input: &str) -> Result<(), String> {
    let numbers: Vec<u64> = input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let (limit, secret) = (numbers[0], numbers[1]);
    println!("{limit}");
    for _ in 0..=limit.ilog2() {
        let line = hear()?;
        let guess: u64 = line.parse().map_err(|_| format!("{line:?} is no number"))?;
        if guess == secret {
            println!("=");
            return Ok(());
        }
        println!("{}", if secret < guess { "<" } else { ">" });
    }
    Err("too many guesses".to_owned())
}

/// The solution's next line.
fn hear() -> Result<String, String> {
    let line = io::stdin().lines().next().and_then(Result::ok);
    Ok(line.ok_or("the solution said no more")?.trim().to_owned())
}

fn main() {
    let path = env::args_os()
        .nth(1)
        .expect("usage: interactor INPUT RESULT_FILE ANSWER");
    if let Err(reason) = play(&fs::read_to_string(path).unwrap()) {
        eprintln!("{reason}");
        process::exit(1);
    }
}
