//! Games by name, and the engine that plays them.

mod engine;
mod every_name;
mod notation;
mod partisan;
mod scenes;
mod sums;

use std::collections::HashSet;

use named::games::{Ending, GameError, Position, catalogue, read_game};
use snippets::{Play, Side};

/// Parameters and forms of position that the catalogue's examples leave out.
const MORE_STARTS: &[&str] = &[
    "nim 1 1 5 0",
    "wythoff 2 3 4",
    "wythoff 1 2 3 3",
    "moore:3 1 2 2 3",
    "circular:3 1 2 0 2 1",
    "sub:2-4 9 5",
    "sub:2,5-7 16",
    "sub:powers:1 3 2",
    "octal:4.3 6",
    "octal:.07 9",
    "ring:3 9",
    "ring:1 3 r2",
    "building:5 1 0",
    "euclid 12 12",
    "fibonacci 13 2",
    "scoring:3 3 2 2",
    "scoring:-1.5 4 3 1",
    "scoring:0 3 3",
    "scoring:inf 3 2 2",
    "scoring:-inf 3 2 1",
    "board 2x3",
    "board 2x2x2",
    "board 0,0,0,1 0,0,1,1 0,1,1,1 1,0,1,1",
    "graph:arc 0-0 0-1 1-0 1-2",
    "graph:edge 0-1 1-2 0-1 1-1",
    "graph:token:1 0-1:2 0-1:1 1-1 1-2:2",
    "hackenbush 0-1 1-2 0-1 2-2 0-0 5-6",
    "poset 0-1 1-2 0-2 4-2",
    "turning_corners 0,2 1,3 2,1",
    "row_ends -2 5 5 -7 0 -2",
    "nim 2 1 + kayles 4 + euclid 5 2",
    "building:2 0 0 + graph:token:0 0-1:2 1-2 + sub:1,3 3",
    "board 2x2 + board oo + coins:twins 2",
    "domineering ..#. ..#. .#..",
    "toads T.F .TF.",
    "clobber 1x5",
    "cutcake 3x3 1x2",
    "hackenbush:rgb 0-1:B 1-2:G 2-0:R 0-1:G 2-2:R",
    "toads T.TFF + nim 3 + hackenbush:rgb G",
    "cutcake 2x2 + kayles 3 + domineering 2x2 + hackenbush:rgb RB",
];

const RIGHTS_TURN: &str = " --player right";

fn read(line: &str, play: Play) -> Result<Position, GameError> {
    let (line, mover) = match line.strip_suffix(RIGHTS_TURN) {
        Some(line) => (line, Side::Right),
        None => (line, Side::Left),
    };
    let (name, words) = line.split_once(' ').unwrap_or((line, ""));
    let (_, position) = read_game(name, &[words], play, str::parse)?;
    Ok(position.with_mover(mover))
}

fn line(position: &Position) -> String {
    let turn = position
        .mover()
        .map_or("", |side| side.pick("", RIGHTS_TURN));
    format!("{} {position}{turn}", position.game())
}

/// Small positions of every name, under each convention that it has.
fn starts() -> impl Iterator<Item = Position> {
    let lines = catalogue()
        .map(|entry| entry.example)
        .chain(MORE_STARTS.iter().copied());
    lines.flat_map(|line| {
        let normal = read(line, Play::Normal).unwrap();
        let has_misere = !matches!(normal.ending(), Ending::Score { .. });
        [normal]
            .into_iter()
            .chain(has_misere.then(|| read(line, Play::Misere).unwrap()))
    })
}

fn moves(position: &Position) -> Vec<Position> {
    position.moves(u64::MAX)
}

/// `start` and all that play can reach, each after the positions that it moves to.
fn reachable(start: &Position) -> Vec<Position> {
    fn visit(position: Position, seen: &mut HashSet<String>, found: &mut Vec<Position>) {
        if seen.insert(line(&position)) {
            for next in moves(&position) {
                visit(next, seen, found);
            }
            found.push(position);
        }
    }
    let mut found = Vec::new();
    visit(start.clone(), &mut HashSet::new(), &mut found);
    found
}
