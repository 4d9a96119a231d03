//! Reading and writing numbers. The bytes come from memory and go to it, on both sides.

use std::io::{BufWriter, Write};

use proconio::{input, source::once::OnceSource};
use snippets::io::{Reader, Writer};
use snippets::math::random::Rng;

use crate::frame::{Bench, Row};

const COUNT: usize = 2_000_000;

pub fn reading_and_writing(bench: &mut Bench) {
    let mut rng = Rng::new(1);
    let full = Vec::from_iter((0..COUNT).map(|_| rng.next_u64()));
    let short = Vec::from_iter((0..COUNT).map(|_| rng.range(0..=1_000_000_000)));
    for (name, work, numbers) in [
        ("u64", "2*10^6 random `u64`", full),
        ("1e9", "2*10^6 numbers up to 10^9", short),
    ] {
        reading(bench, &format!("read/{name}"), work, &numbers);
        writing(bench, &format!("write/{name}"), work, &numbers);
    }
}

fn reading(bench: &mut Bench, name: &str, work: &str, numbers: &[u64]) {
    if !bench.wants(name) {
        return;
    }
    let text = String::from_iter(numbers.iter().map(|number| format!("{number}\n")));
    let ours = || Reader::new(text.as_bytes()).ints::<u64>(COUNT);
    // This is the source that a plain `input!` uses in a release build.
    let theirs = || {
        input! { from OnceSource::new(text.as_bytes()), numbers: [u64; COUNT] }
        numbers
    };
    let peer = "proconio's `input!`";
    bench.compare(&Row { name, work, peer }, ours, theirs);
}

fn writing(bench: &mut Bench, name: &str, work: &str, numbers: &[u64]) {
    // The memory is reused, so that neither side's time is that of its page faults.
    let [mut our_memory, mut their_memory] = [(); 2].map(|()| vec![0; 21 * COUNT]);
    let ours = || {
        let mut writer = Writer::new(&mut our_memory[..]);
        for &number in numbers {
            writer.line([number]);
        }
    };
    let theirs = || {
        let mut writer = BufWriter::new(&mut their_memory[..]);
        for number in numbers {
            writeln!(writer, "{number}").expect("21 bytes hold any line");
        }
    };
    let peer = "`writeln!` into a `BufWriter`";
    bench.compare(&Row { name, work, peer }, ours, theirs);
    assert!(our_memory == their_memory, "{name}: the outputs differ");
}
