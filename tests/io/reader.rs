use std::fmt::Debug;
use std::io::{self, ErrorKind, Read};

use itertools::Itertools;
use proconio::input;
use proconio::marker::Chars;
use snippets::io::{ReadInt, Reader};
use snippets::math::random::Rng;

/// Hands over one piece a read, with an interruption before each. To read past them fails.
struct Pieces<'a>(Vec<&'a [u8]>, bool);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        match self.0.pop() {
            Some(piece) if self.1 => {
                self.0.push(piece);
                Err(ErrorKind::Interrupted.into())
            }
            Some(mut piece) => piece.read(buffer),
            None => Err(io::Error::new(ErrorKind::WouldBlock, "it would wait")),
        }
    }
}

fn in_pieces(text: &str, length: usize) -> Reader<Pieces<'_>> {
    Reader::new(Pieces(
        text.as_bytes().chunks(length).rev().collect(),
        false,
    ))
}

fn check_against_parse<T: ReadInt + Debug + PartialEq>(tokens: &[String]) {
    let text = tokens.join(" \r\n");
    let mut reader = Reader::new(text.as_bytes());
    for token in tokens {
        assert_eq!(reader.try_int::<T>().ok(), token.parse().ok(), "{token}");
    }
    assert!(reader.is_at_end());
}

#[test]
fn every_token_reads_as_it_parses() {
    let mut rng = Rng::new(1);
    let symbols = "00000123456789012345678901234567899-+/:.a\0é"
        .chars()
        .collect_vec();
    let noise = (0..5000).map(|index| (0..=index % 27).map(|_| rng.pick(&symbols)).collect());
    let tokens = crate::numbers()
        .iter()
        .map(i128::to_string)
        .chain(noise)
        .collect_vec();
    check_against_parse::<u8>(&tokens);
    check_against_parse::<i32>(&tokens);
    check_against_parse::<u64>(&tokens);
    check_against_parse::<i64>(&tokens);
    check_against_parse::<i128>(&tokens);
}

#[test]
fn lists_read_alike_by_the_vector_path_and_the_portable_one() {
    let numbers = crate::numbers()
        .into_iter()
        .flat_map(u64::try_from)
        .collect_vec();
    // Only single spaces and newlines stay on the vector path.
    for separator in [" ", "\n", "\r\n"] {
        let text = numbers.iter().join(separator);
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(reader.ints::<u64>(100), numbers[..100]);
        assert_eq!(reader.ints::<u64>(numbers.len() - 100), numbers[100..]);
    }
}

#[test]
fn a_list_stops_at_a_bad_token_wherever_it_stands() {
    let tokens = [
        "18446744073709551616",
        "99999999999999999999",
        "100000000000000000000",
    ];
    for token in tokens.into_iter().chain(["-1", "1/", "1:", "1é"]) {
        for before in 20..23 {
            let text = format!("{}{token}\n{}", "12\n".repeat(before), "3 ".repeat(50));
            let read = || Reader::new(text.as_bytes()).ints::<u64>(60);
            let message = *std::panic::catch_unwind(read)
                .unwrap_err()
                .downcast::<String>()
                .unwrap();
            let expected = format!("line {}: cannot read {token:?}", before + 1);
            assert!(message.starts_with(&expected), "{message}");
        }
    }
}

#[test]
fn it_never_reads_past_the_line_that_it_needs() {
    let numbers = &crate::numbers()[..1000];
    let text = format!("\u{feff}{}\n", numbers.iter().join("\t"));
    for length in [1, 2, 7, 100, 60_000] {
        assert_eq!(in_pieces(&text, length).ints::<i128>(1000), numbers);
    }
    let mut reader = in_pieces("1\n", 2);
    assert_eq!(reader.int::<u8>(), 1);
    let error = reader.try_int::<u8>().unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: it would wait");
}

#[test]
fn errors_name_the_token_and_its_line() {
    let mut reader = Reader::new(&b"1\r\n2\n\n256 1x\n\xff"[..]);
    assert_eq!(reader.ints::<u8>(2), [1, 2]);
    for start in [
        "line 4: cannot read \"256\" as u8: number too large",
        "line 4: cannot read \"1x\" as u8: invalid digit",
        "line 5: cannot read \"\u{fffd}\" as u8: invalid utf-8",
        "line 5: the input ends too early",
    ] {
        let message = reader.try_int::<u8>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
#[should_panic(expected = "line 1: the input ends too early")]
fn a_wrong_count_is_reported_as_missing_input() {
    Reader::new(&b"1 2"[..]).ints::<u64>(usize::MAX);
}

#[test]
fn it_stands_behind_the_input_macro() {
    let long = "x".repeat(200_000);
    let text = format!("2\n-1 5\n돌.\n{long} 0.5");
    let mut reader = Reader::new(text.as_bytes());
    input! { from &mut reader, numbers: [i32], row: Chars }
    assert_eq!((numbers, row), (vec![-1, 5], vec!['돌', '.']));
    assert_eq!(reader.word(), long);
    assert_eq!(reader.parse::<f64>(), 0.5);
}
