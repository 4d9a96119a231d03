use std::fs::{self, File};
use std::io::{BufWriter, Write};

use proconio::input;
use proconio::source::once::OnceSource;

fn main() {
    let text = fs::read_to_string("{{input-file}}").unwrap();
    let mut source = OnceSource::from(text.as_str());
    let mut out = BufWriter::new(File::create("{{output-file}}").unwrap());

    input! { from &mut source, n: usize }
    writeln!(out, "{n}").unwrap();
}
