//! Ring Nim.

use snippets::Play;
use snippets::game::Game;
use snippets::games::ring::{Piece, Pieces, RingNim};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation};
use crate::games::notation::changes::Change;
use crate::games::notation::text::{Word, number, positive, shortened};
use crate::games::notation::{changes, heaps};
use crate::games::reasons::values_reason;
use crate::games::scene::{self, Heap, HeapKind, Heaps, Scene};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "ring:MOST",
    position: "a whole ring (9), or rows cut from it (r4 r2)",
    rule: "take 1 to MOST neighbours from a ring; the gaps stay",
    example: "ring:3 r4 r2",
    abilities: Abilities::HEAP,
    build: |parameters| {
        built(RingNim {
            most: positive("MOST", parameters[0])?,
        })
    },
}];

impl Answers for RingNim {
    fn reason(&self, pieces: &Pieces, play: Play, budget: u64) -> Option<String> {
        let theorem = match pieces[..] {
            _ if play == Play::Misere => return None,
            _ if self.most == 1 => {
                "each move takes one, so the mover wins when their number is odd"
            }
            [Piece::Ring(size)] if size > self.most => {
                "any move leaves one row, which the opponent halves, and then mirrors"
            }
            [Piece::Row(3..)] => "cut the row into equal halves, and then mirror the opponent",
            _ => {
                let budget = budget / pieces.len() as u64;
                let value = |&piece: &Piece| self.grundy(&vec![piece], budget).ok();
                return values_reason(pieces.iter().map(value), play);
            }
        };
        Some(theorem.to_owned())
    }
}

impl Notation for RingNim {
    fn read(&self, words: &[&str]) -> Read<Pieces> {
        let piece = |word: &&str| match word.strip_prefix(['r', 'R']) {
            Some(length) => number(length).map(Piece::Row),
            None => number(word).map(Piece::Ring),
        };
        words.iter().map(piece).collect()
    }

    fn write(&self, pieces: &Pieces) -> Vec<Word> {
        let word = |piece: &Piece| match *piece {
            Piece::Ring(size) => Word::Number(size),
            Piece::Row(size) => Word::Text(format!("r{size}")),
        };
        pieces.iter().map(word).collect()
    }

    fn draw(&self, pieces: &Pieces) -> Vec<String> {
        let line = |(index, &piece)| {
            format!(
                "{} {}: {}",
                noun(piece),
                index + 1usize,
                heaps::objects(length(piece))
            )
        };
        shortened(pieces.iter().enumerate().map(line))
    }

    fn scene(&self, pieces: &Pieces) -> Option<Scene> {
        let heap = |&piece: &Piece| match piece {
            Piece::Ring(size) => Heap {
                kind: HeapKind::Ring,
                size,
            },
            Piece::Row(size) => Heap {
                kind: HeapKind::Row,
                size,
            },
        };
        let heaps = pieces.iter().map(heap).collect();
        Heaps {
            heaps,
            ..Heaps::of(scene::Piece::Pin, HeapKind::Row, &[])
        }
        .scene()
    }

    fn read_move(&self, pieces: &Pieces, text: &str) -> Read<Pieces> {
        let called = match &pieces[..] {
            [first, rest @ ..] if rest.iter().all(|&piece| noun(piece) == noun(*first)) => {
                noun(*first)
            }
            _ => "piece",
        };
        changes::read(called, &lengths(pieces), text, |changes| {
            let [Change { heap, parts, .. }] = changes else {
                return None;
            };
            let mut next = pieces.clone();
            next.splice(heap..=heap, parts.iter().copied().map(Piece::Row));
            self.is_move(pieces, &next).then_some(next)
        })
    }

    fn write_move(&self, from: &Pieces, to: &Pieces) -> String {
        let index = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let parts = lengths(&to[index..index + 1 + to.len() - from.len()]);
        changes::write_one(noun(from[index]), index, length(from[index]), &parts)
    }

    fn move_help(&self, _: &Pieces) -> &'static str {
        "`2 from 1` takes 2 from the end of row 1, and `1 to 3 4` leaves 3 and 4 of it"
    }

    fn size(&self, pieces: &Pieces) -> u128 {
        heaps::total(&lengths(pieces))
    }

    fn move_cost(&self, pieces: &Pieces) -> u64 {
        800 + 200 * pieces.len() as u64
    }
}

fn noun(piece: Piece) -> &'static str {
    match piece {
        Piece::Ring(_) => "ring",
        Piece::Row(_) => "row",
    }
}

fn length((Piece::Ring(size) | Piece::Row(size)): Piece) -> u64 {
    size
}

fn lengths(pieces: &[Piece]) -> Vec<u64> {
    pieces.iter().copied().map(length).collect()
}
