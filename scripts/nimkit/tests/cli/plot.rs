//! `nimkit plot`

use std::fs;

use crate::support::{Ran, Sandbox, checkout};

fn plot(args: &[&str], table: &str) -> Ran {
    Ran::of(
        &mut Sandbox::empty().command(&[&["plot"], args].concat()),
        table,
    )
}

#[test]
fn the_manuals_pictures_are_what_its_commands_draw() {
    let read = |page| fs::read_to_string(checkout().join(page)).unwrap();
    let manual = ["docs/lab.md", "docs/partisan.md"].map(read).concat();
    let (sandbox, folder) = (Sandbox::empty(), checkout().join("docs/pictures"));
    fs::create_dir_all(sandbox.path("docs/pictures")).unwrap();
    for line in manual
        .lines()
        .filter(|line| line.contains("-o docs/pictures/"))
    {
        sandbox
            .nimkit(&Vec::from_iter(line.split_whitespace().skip(1)))
            .exits(0);
    }
    let pictures = fs::read_dir(folder).unwrap().map(Result::unwrap);
    // That one is a screenshot.
    for entry in pictures.filter(|entry| entry.file_name() != "page.png") {
        let name = format!("docs/pictures/{}", entry.file_name().display());
        let is_current = sandbox.read(&name) == fs::read_to_string(entry.path()).unwrap();
        assert!(
            is_current,
            "draw {name} again, with the command in the manual"
        );
    }
}

#[test]
fn each_kind_of_picture_reads_as_plain_text() {
    for (args, said) in [
        ("kayles", "Period 12 from n = 71 on (proved)."),
        (
            "sub:1,2 --misere",
            "Period 3 from n = 0 on (observed, not proved).",
        ),
        ("euclid --outcomes", "██ loss   .. win"),
        ("wythoff --to 200", "the least of 6 × 6 values"),
        ("nim --heaps 3", "Nim: 256 losing positions"),
        ("nim --heaps 3", "Automaton: 256 cells"),
        (
            "scoring 5 4 2",
            "Breakpoints at N = -4, -2, -1, 0, 1, 2, 4.",
        ),
        ("scoring 5 4 2", "1 ≤ N ≤ 4: move to (1, 4, 2)"),
    ] {
        let text = plot(&Vec::from_iter(args.split(' ')), "")
            .exits(0)
            .prints(said)
            .stdout;
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
    plot(&[], "5 6 7 ".repeat(9).as_str())
        .exits(0)
        .prints("Period 3");
}

#[test]
fn only_an_earlier_picture_is_replaced() {
    let sandbox = Sandbox::empty();
    let draw = |game, file| sandbox.nimkit(&["plot", game, "-o", file]);
    draw("kayles", "a.svg").exits(0);
    draw("dawson", "a.svg").exits(0);
    draw("kayels", "a.svg")
        .exits(2)
        .notes("did you mean kayles?");
    assert!(sandbox.read("a.svg").contains("dawson"));
    sandbox.write("logo.svg", "<svg/>");
    draw("kayles", "logo.svg").exits(2).notes("did not draw it");
    assert_eq!(sandbox.read("logo.svg"), "<svg/>");
    draw("kayles", "b.png").exits(2).notes("name it b.svg");
    draw("kayles", "absent/b.svg").exits(2).notes("b.svg");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}

#[test]
fn what_cannot_be_drawn_is_explained() {
    for (args, table, said) in [
        ("-", "0 1\n1 x", "line 2"),
        ("-", "1 1 1 1 1\n2 1 1 1 1", "up to 3 arguments"),
        ("--to 5", "1 2 3", "go with a game"),
        ("absent.csv", "", "cannot read absent.csv"),
        ("nim 3 4", "", "--to and --heaps"),
        ("wythoff --to 1e18", "", "lower --to"),
        ("nim --heaps 3 --to 64", "", "up to 63"),
        ("hackenbush", "", "no list of heaps"),
        ("scoring", "", "give the heaps"),
        ("scoring 1e19 1e19", "", "300 stones"),
    ] {
        plot(&Vec::from_iter(args.split(' ')), table)
            .exits(2)
            .notes(said);
    }
}

#[test]
fn a_loss_differs_from_a_win_without_colour() {
    plot(&["sub:1,3,4"], "")
        .exits(0)
        .prints("0 ┤█ █    █ █")
        .prints("• win   █ loss");
    plot(&["sub:1,3,4", "--to", "500"], "")
        .exits(0)
        .prints("0 ┤██");
}
