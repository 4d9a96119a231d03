use std::io::Write;

use itertools::Itertools;
use snippets::io::Writer;

#[test]
fn numbers_come_out_as_they_format() {
    let mut numbers = crate::numbers();
    numbers.extend((0..10_000).map(|four_digits| four_digits * 10_001));
    let mut output = Vec::new();
    Writer::new(&mut output)
        .line(numbers.iter().copied())
        .int(u128::MAX);
    let expected = format!("{}\n{}", numbers.iter().join(" "), u128::MAX);
    assert!(output == expected.as_bytes());
}

#[test]
fn text_of_any_length_keeps_its_place() {
    let (long, mut output) = ("x".repeat(100_000), Vec::new());
    let mut writer = Writer::new(&mut output);
    write!(writer.int(-1).text(&long), "{:.1}", 0.5).unwrap();
    drop(writer);
    assert!(output == format!("-1{long}0.5").as_bytes());
}

#[test]
#[should_panic(expected = "cannot write the output")]
fn lost_output_is_not_silent() {
    Writer::new(&mut [0u8; 2][..]).int(123);
}
