//! Tables as people save them.

use data::{Layout, Meaning, Table};

fn read(text: impl AsRef<[u8]>) -> Vec<(Vec<u64>, i128)> {
    let table = Table::read(text.as_ref(), None).unwrap().table;
    table
        .rows()
        .map(|row| (row.arguments.to_vec(), row.value))
        .collect()
}

fn error(text: &str) -> String {
    Table::read(text.as_bytes(), None).unwrap_err().to_string()
}

#[test]
fn every_spelling_gives_the_same_table() {
    let expected = [(vec![0], 4), (vec![1], 0), (vec![2], -7)];
    for text in [
        "4 0 -7",
        "[4, 0, -7]\n",
        "n\n4\n0\n-7\n",
        "0 4\n1 0\n2 -7",
        "2\t-7\n0\t4\n1\t0\n0\t4\n",
        "\u{feff}n,g\r\n0,4\r\n\r\n1,0\r\n2,-7\r\n",
        "Table 1\r\"n\";\"g(n)\"\r\"0\";\"4.0\"\r1;0\r2;−7",
        "g(0) = 4\ng(1) = 0 # lost\ng[2]=-7",
        "n=0: 4\nn=1: 0\nn=2 -> -7",
        "| n | g |\n|---|--:|\n| 0 | 4 |\n| 1 | 0 |\n| 2 | -7 |",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    let utf16 = "\u{feff}4 0 -7\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(read(utf16.collect::<Vec<_>>()), expected);
}

#[test]
fn words_are_outcomes() {
    for text in ["L W W", "P\nN\nN", "n wins\n0 false\n1 true\n2 true"] {
        let table = Table::read(text.as_bytes(), None).unwrap().table;
        assert_eq!(table.meaning(), Meaning::Outcomes);
        assert_eq!(read(text), [(vec![0], 0), (vec![1], 1), (vec![2], 1)]);
    }
}

#[test]
fn a_grid_has_two_arguments() {
    let table = Table::read(b"0 1\n2 3", Some(Layout::Grid)).unwrap().table;
    assert_eq!(
        table,
        Table::read(b"0 0 0\n0 1 1\n1 0 2\n1 1 3", None)
            .unwrap()
            .table
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    assert!(error("n g\n").contains("empty"));
    assert!(error("0 1\n\n1 x").starts_with("line 3: \"x\""));
    assert!(error("0 1.5\n1 2").starts_with("line 1: \"1.5\""));
    assert!(error("0 1\n1 2 3").starts_with("line 2 has 3 fields"));
    assert!(error("-1 1\n0 2").contains("negative"));
    assert!(error("0 1\n1 1\n0 2").starts_with("lines 1 and 3 give 0"));
    assert!(error("0;1,000\n1;2,000").contains("one number or two"));
    assert!(error("o 1 0 1 0 1 0 1 0\n1 0").starts_with("line 1: \"o\""));
}

#[test]
fn a_spoiled_first_row_is_no_heading_and_a_fence_is_no_row() {
    let read = |text: &str| Table::read(text.as_bytes(), None);
    for text in ["n,g\nn/a,0\n1,1\n2,0", "\n０,0\n1,1\n2,0"] {
        assert!(read(text).unwrap_err().to_string().starts_with("line 2"));
    }
    assert_eq!(read("```text\n0 5\n1 7\n```"), read("0 5\n1 7"));
}

#[test]
fn a_spreadsheet_error_is_no_comment() {
    for (text, line) in [
        ("#DIV/0!,0\n1,1\n2,0", 1),
        ("n,g\n#N/A,#N/A\n1,1", 2),
        ("4\n#REF!\n7", 2),
        ("4 0 #VALUE! 7", 1),
    ] {
        assert!(
            error(text).starts_with(&format!("line {line}: \"#")),
            "{text:?}"
        );
    }
    assert_eq!(read("#NOTE\n0 5 #1\n1 7"), read("0 5\n1 7"));
}

#[test]
fn a_skipped_line_is_reported_unless_it_is_plainly_the_header() {
    let skipped = |text: &str| Table::read(text.as_bytes(), None).unwrap().skipped;
    for text in [
        "oops 0\n1 1\n2 0",
        "oops L\n1 W\n2 L",
        "oops\n1\n0",
        "oops 1 0\n1 0 1",
    ] {
        assert_eq!(skipped(text), [1], "{text:?}");
    }
    assert_eq!(skipped("n g\n\noops L\n1 W\n2 L"), [1, 3]);
    assert_eq!(skipped("Table 1\nn g\n0 0\n1 1"), [1]);
    assert!(skipped("heap,value\n0,0\n1,1").is_empty());
}

#[test]
fn printed_pairs_and_maps_are_rows() {
    let pairs = [(0, 4), (1, 0), (2, -7)];
    let map = std::collections::BTreeMap::from(pairs);
    let expected = pairs.map(|(n, value)| (vec![n], value));
    for text in [
        &format!("{pairs:?}"),
        &format!("{pairs:#?}"),
        &format!("{map:?}\r\n"),
        &format!("[src/main.rs:7:5] memo = {map:#?}\n"),
        "\u{feff}{2: -7, 0: 4,\n 1: 0}",
        "My table\ng = [[0, 4], [1, 0], [2, -7], ...];",
        r#"{"0": 4, "1": 0, "2": -7}"#,
        "{0: Some(4), 1: Some(0), 2: Some(-7)}",
        "defaultdict(<class 'int'>, {0: 4, 1: 0, 2: -7})",
        "dict_items([(0, 4), (1, 0), (2, -7)])",
        "[(0, 4), (1, 0)]\n[(2, -7), (0, 4)]",
        "(0, 4) (1, 0) (2, -7)",
        "(0, 4), (1, 0), (2, -7)\n",
        "0: 4, 1: 0, 2: -7",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    let expected = [(vec![0, 0], 0), (vec![0, 1], 1), (vec![1, 1], 0)];
    for text in [
        "{(0, 0): 0, (0, 1): 1, (1, 1): 0}",
        "{[0, 0]: false, [0, 1]: true, [1, 1]: false}",
        "[((0, 0), 0), ((0, 1), 1), ((1, 1), 0)]",
        "[(0, 0, 'L'), (0, 1, 'W'), (1, 1, 'L')]",
        "{0: {0: 0, 1: 1}, 1: {1: 0}}",
        "(0, 0) 0\n(0, 1) 1\n(1, 1) 0",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    assert_eq!(read("[Grundy(3), Grundy(1)]"), [(vec![0], 3), (vec![1], 1)]);
    assert_eq!(read("((0, 1), (2, 3)) 5\n((0, 1), (2, 4)) 6").len(), 2);
    assert!(error("[\n(0, 0),\n(1, x),\n]").starts_with("line 3"));
    assert!(error("[(0, 0), (1, 1, 1)]").contains("has 3 fields"));
    assert!(error(&"[{(".repeat(100_000)).contains("empty"));
}

#[test]
fn draws_are_told_from_wins() {
    let table = Table::read(b"0 L\n1 W\n2 draw", None).unwrap().table;
    assert!(table.has_draws());
    assert_eq!(table.outcomes().to_string(), "n outcome\n0 L\n1 W\n2 D\n");
}

#[test]
fn lists_of_any_length_are_read_and_written_back() {
    let text = b"heaps result\n[2, 1] W\n3 L\n[] L\n1 1 1 1 1 1 1 1 W\n3 L";
    let read = Table::read(text, Some(Layout::Lists)).unwrap();
    let table = read.table;
    assert!(table.is_of_lists() && read.skipped.is_empty());
    let values = [&[2, 1][..], &[3], &[], &[1; 8], &[1, 2]].map(|list| table.value_of(list));
    assert_eq!(values, [Some(1), Some(0), Some(0), Some(1), None]);
    let numbers = table.mapped(|value| value + 5);
    assert_eq!(
        Table::read(numbers.to_string().as_bytes(), None)
            .unwrap()
            .table,
        numbers
    );
}
