//! Folders and zips of cases.

use std::io::{Cursor, Write};

use intake::{Draft, Package};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Scratch, cases};

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The cases that `path` gives a new problem.
fn import(scratch: &Scratch, path: &str) -> Result<Vec<String>, intake::Error> {
    let package = Package::open(&scratch.dir.path().join(path), &scratch.workspace)?;
    let arrival = Draft::named("sum")?.add_to(&scratch.workspace, package.samples())?;
    Ok(cases(&arrival.problem))
}

#[test]
fn every_layout_is_read_from_a_folder_and_from_a_zip() {
    for (input, answer, other, name) in [
        ("1.in", "1.out", "__MACOSX/1.in", "1"),
        (
            "test/sample-1.in",
            "test/sample-1.out",
            "main.py",
            "sample-1",
        ),
        (
            "p/data/secret/big/1.in",
            "p/data/secret/big/1.ans",
            "p/data/invalid_input/1.in",
            "1",
        ),
        ("in/01.txt", "out/01.txt", "README", "01"),
        ("tests/01", "tests/01.a", "problem.xml", "01"),
        ("예제 1.in", "예제 1.out", ".DS_Store", "예제-1"),
    ] {
        let files = [(input, "\u{FEFF}1 2\r\n"), (answer, "3"), (other, "other")];
        for source in ["cases", "cases.zip"] {
            let scratch = Scratch::new();
            scratch.write("cases.zip", zip(&files));
            for (path, text) in files {
                scratch.write(&format!("cases/{path}"), text);
            }
            assert_eq!(
                import(&scratch, source).unwrap(),
                [format!("{name}: 1 2\n => 3\n")]
            );
            assert_eq!(scratch.entries("problems"), ["sum"]);
        }
    }
}

#[test]
fn a_zip_from_windows_may_have_backslashes() {
    let scratch = Scratch::new();
    scratch.write(
        "cases.zip",
        zip(&[("t\\", ""), ("t\\in\\a", "1"), ("t\\out\\a", "2")]),
    );
    assert_eq!(import(&scratch, "cases.zip").unwrap(), ["a: 1\n => 2\n"]);
}

#[test]
fn a_bad_zip_is_refused_and_leaves_nothing() {
    let whole = zip(&[("1.in", "1"), ("1.out", "2")]);
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked
        .add_symlink("1.in", "../../Cargo.toml", SimpleFileOptions::default())
        .unwrap();
    // The size of a file is 24 bytes into its entry in the zip's directory.
    let stating = |size: u32| {
        let mut zip = whole.clone();
        for at in (0..whole.len()).filter(|&at| whole[at..].starts_with(b"PK\x01\x02")) {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
        zip
    };
    for (bytes, reason) in [
        (
            zip(&[("1.in", "1"), ("../../2.in", "2")]),
            "leads out of the zip",
        ),
        (zip(&[("..\\..\\2.in", "2")]), "leads out of the zip"),
        (linked.finish().unwrap().into_inner(), "it is a link"),
        (stating(3 << 30), "unpacks to more than 4GB"),
        (stating(0), "\"1.in\""),
        (whole[..whole.len() / 2].to_vec(), "nor a whole zip"),
        (zip(&[("statement.pdf", "")]), "holds no cases"),
    ] {
        let scratch = Scratch::new();
        scratch.write("cases.zip", bytes);
        let error = import(&scratch, "cases.zip").unwrap_err().to_string();
        assert!(error.contains(reason), "{reason}: {error}");
        assert_eq!(scratch.entries(""), ["Cargo.toml", "cases.zip", "problems"]);
        assert!(scratch.entries("problems").is_empty());
    }
}
