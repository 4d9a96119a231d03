//! Says whether an output is right: `checker INPUT OUTPUT ANSWER`. Exit code 0 accepts and 1
//! rejects. A panic means that the checker is broken, so never unwrap what the solution printed.

use std::{env, fs, process};

/// Replace this comparison of words with the problem's rule.
fn check(_input: &str, output: &str, answer: &str) -> Result<(), String> {
    let (mut output, mut answer) = (output.split_whitespace(), answer.split_whitespace());
    loop {
        match (answer.next(), output.next()) {
            (None, None) => return Ok(()),
            (wanted, got) if wanted == got => {}
            (wanted, got) => {
                let [wanted, got] = [wanted, got].map(|word| word.unwrap_or("the end"));
                return Err(format!("expected {wanted}, found {got}"));
            }
        }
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
