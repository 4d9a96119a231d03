use judge::{Comparison, Mode, Tolerance, text};

#[track_caller]
fn check(comparison: Comparison, same: &[(&str, &str)], different: &[(&str, &str)]) {
    for (pairs, accepted) in [(same, true), (different, false)] {
        for (expected, actual) in pairs {
            let verdict = comparison.accepts(expected.as_bytes(), actual.as_bytes());
            assert_eq!(verdict, accepted, "{expected:?} and {actual:?}");
        }
    }
}

#[test]
fn lines_forgive_only_what_ends_a_line_or_the_text() {
    let same = [
        ("1 2\n3\n", "1 2  \r\n3"),
        ("\u{FEFF}a\n", "a\n\n \n"),
        ("", "\n"),
    ];
    let different = [
        ("1 2\n", "1  2\n"),
        ("1\n", " 1\n"),
        ("1\n", "\n1\n"),
        ("1\n2\n", "1 2\n"),
        ("a\n", "A\n"),
        ("1\n", ""),
        ("1\n2\n", "1\r2\r"),
        ("1\n", "\u{FEFF}1\n"),
        ("1\n", "1\n2\n"),
    ];
    check(Comparison::default(), &same, &different);
}

#[test]
fn lines_agree_with_their_definition_on_all_short_texts() {
    let texts: Vec<String> = (0..=5u32)
        .flat_map(|length| {
            (0..3usize.pow(length)).map(move |code| {
                (0..length)
                    .map(|place| ['a', ' ', '\n'][code / 3usize.pow(place) % 3])
                    .collect()
            })
        })
        .collect();
    let plain = |text: &str| {
        text.trim_end()
            .lines()
            .map(|line| line.trim_end().to_owned())
            .collect::<Vec<_>>()
    };
    for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
        assert_eq!(
            Comparison::default().accepts(a.as_bytes(), b.as_bytes()),
            plain(a) == plain(b),
            "{a:?} and {b:?}"
        );
    }
}

#[test]
fn the_other_modes() {
    let mode = |mode| Comparison {
        mode,
        ..Comparison::default()
    };
    check(
        mode(Mode::Tokens),
        &[("1 2\n", "\n 1\n\t2")],
        &[("1 2", "12"), ("1", "1 1")],
    );
    check(
        mode(Mode::Exact),
        &[("1\n", "1\n")],
        &[("1\n", "1"), ("1\n", "1 \n"), ("1\n", "1\r\n")],
    );
    check(
        Comparison {
            ignore_case: true,
            ..Comparison::default()
        },
        &[("Yes", "yES")],
        &[("Yes", "No")],
    );
}

#[test]
fn a_tolerance_is_absolute_or_relative_but_two_integers_must_be_equal() {
    let same = [
        ("0.0", "0.000001"),
        ("1000000.0", "1000000.9"),
        ("2", "2.000"),
        ("2", "1.9999999999999998"),
        ("2.0000001", "2"),
        ("inf", "inf"),
        ("NaN", "NaN"),
        ("100000000000000000000", "99999999999999983616"),
        ("1500", "1.5e3"),
        ("0", "-0.0"),
        ("x 0.5", "x 5e-1"),
    ];
    let different = [
        ("0.0", "0.0000011"),
        ("1000000000", "1000000001"),
        ("0.5", "NaN"),
        ("inf", "-inf"),
        ("2", "1.9999"),
        ("1e308", "1e999"),
        ("x", "y"),
        ("1", "one"),
    ];
    check(
        Comparison {
            tolerance: Some("1e-6".parse().unwrap()),
            ..Comparison::default()
        },
        &same,
        &different,
    );
}

#[test]
fn a_tolerance_that_passes_everything_is_refused() {
    for (typed, meant) in [("1e6", "1e-6"), ("1e9", "1e-9"), ("6", "1e-6")] {
        let error = typed.parse::<Tolerance>().unwrap_err().to_string();
        assert!(
            error.ends_with(&format!("did you mean {meant}?")),
            "{error}"
        );
    }
}

#[test]
fn saved_text_becomes_what_a_judge_holds() {
    let saved: [&[u8]; 5] = [
        b"1\n2",
        b"1\r\n2\r\n",
        b"\xEF\xBB\xBF1\n2\n",
        b"1\r2\r",
        b"\xFF\xFE1\0\r\0\n\x002\0",
    ];
    for saved in saved {
        assert_eq!(*text::clean(saved), *b"1\n2\n");
    }
}
