//! Pictures: that they show their data, and stay small and well formed whatever it is.

use data::Table;
use pictures::Picture;

fn text(picture: &Picture, width: usize) -> Vec<String> {
    let line = |line: &Vec<pictures::Glyph>| line.iter().map(|glyph| glyph.character).collect();
    picture.text(width).iter().map(line).collect()
}

fn scrambled(x: u64) -> u64 {
    let x = x.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (x ^ (x >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 20
}

#[test]
fn each_value_of_a_map_is_in_its_square() {
    let rows = (0..4).flat_map(|a| (0..3).map(move |b| ([a, b], (a ^ b).into())));
    let lines = text(
        &Picture::of_table(&Table::from_rows(rows).unwrap()).unwrap(),
        80,
    );
    let map =
        ["    2 ┤++▓▓██..", "    1 ┤..██▓▓++", "    0 ┤██..++▓▓"].map(|row| format!(" {row}"));
    assert_eq!(lines[3..6], map);
    assert_eq!(lines[lines.len() - 1], "██ 0   .. 1   ++ 2   ▓▓ 3");
}

#[test]
fn the_period_is_bracketed_under_its_values() {
    let values = [2, 2, 2].into_iter().chain([0, 1, 1, 0, 2].repeat(4));
    let picture = Picture::of_table(&Table::from_sequence(values).unwrap()).unwrap();
    let lines = text(&picture, 40);
    assert_eq!(lines[1], "Period 5 from n = 2 on (observed, not");
    assert_eq!(lines[5], "     2 ┤•••    •    •    •    •");
    assert_eq!(lines[7], "     0 ┤   •  • •  • •  • •  •");
    assert_eq!(lines[10], "        ┴ └───┘");
}

#[test]
fn a_million_values_give_a_small_file() {
    // Sparse noise is the worst case: it leaves the most separate runs of squares.
    let sparse = |n| if n % 70 == 0 { scrambled(n) % 1000 } else { 0 };
    let sequence = Table::from_sequence((0..1_000_000).map(|n| sparse(n).into()));
    let noise = |n: u64| {
        (
            [n / 1000, n % 1000],
            (scrambled(n / 7000 * 200 + n % 1000 / 7) % 7).into(),
        )
    };
    for table in [sequence, Table::from_rows((0..1_000_000).map(noise))] {
        let bytes = Picture::of_table(&table.unwrap()).unwrap().svg().len();
        assert!(bytes < 200 << 10, "{bytes} bytes");
    }
}

#[test]
fn any_numbers_fit_any_width() {
    let (top, bottom) = (i128::from(u64::MAX), i128::from(i64::MIN));
    let arguments: [&[u64]; 5] = [
        &[0],
        &[0, u64::MAX],
        &[u64::MAX - 1, u64::MAX],
        &[3, 9, 17],
        &[999_999_990, 999_999_999],
    ];
    let values: [&[i128]; 6] = [
        &[0],
        &[bottom, top],
        &[top, top - 1],
        &[-3, 4, 0],
        &[bottom],
        &[-123_456_789, -123_456_788],
    ];
    for (arguments, values) in arguments.iter().flat_map(|a| values.map(|v| (a, v))) {
        for arity in 1..=3 {
            let rows = arguments.iter().zip(values.iter().cycle());
            let table = Table::from_rows(rows.map(|(&x, &value)| (vec![x; arity], value)));
            let picture = Picture::of_table(&table.unwrap()).unwrap();
            assert!(!picture.svg().contains("NaN") && !picture.svg().contains("inf"));
            for width in [40, 80, 133] {
                let lines = text(&picture, width);
                let rows = lines.iter().filter(|line| line.contains(['┤', '│', '└']));
                let fits = |line: &String| line.chars().count() <= width;
                assert!(rows.clone().all(fits), "{}", lines.join("\n"));
            }
        }
    }
}

#[test]
fn a_title_stays_text() {
    let mut picture = Picture::of_nim_tree(1).unwrap();
    picture.title = "님 </text><a> & \u{1b}[2J".to_owned();
    assert!(
        picture
            .svg()
            .contains("님 &lt;/text&gt;&lt;a&gt; &amp;  [2J")
    );
    assert_eq!(text(&picture, 80)[0], "님 </text><a> &  [2J");
}
