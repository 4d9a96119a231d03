//! Domineering, Clobber, and Toads and Frogs.

use snippets::games::clobber::{self, Clobber};
use snippets::games::domineering::{self, Domineering};
use snippets::games::toads_and_frogs::{self, ToadsAndFrogs};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::notation::squares::{Marks, Shape};
use crate::games::partisan::{InTurns, OnSquares, Style};
use crate::games::scene::Face;

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "domineering",
        position: "a size (3x7: rows by columns), or rows of . for a free square and # for a covered one",
        rule: "cover two free squares: Left one above the other, Right side by side",
        example: "domineering 3x3",
        abilities: Abilities::PARTISAN,
        build: |_| built(InTurns(OnSquares::new(Domineering, DOMINEERING))),
    },
    Entry {
        pattern: "clobber",
        position: "rows of x for Left, o for Right and . for a gap, or the size of a chequerboard (3x4)",
        rule: "move a stone (Left x, Right o) onto an opponent's that is next to it, and remove that one",
        example: "clobber xox ox.",
        abilities: Abilities::PARTISAN,
        build: |_| built(InTurns(OnSquares::new(Clobber, CLOBBER))),
    },
    Entry {
        pattern: "toads",
        position: "rows of T for a toad, F for a frog and . for a gap",
        rule: "step to a gap, or hop to it over one opponent: Left's toads go right, Right's frogs go left",
        example: "toads T.TFF",
        abilities: Abilities::PARTISAN,
        build: |_| built(InTurns(OnSquares::new(ToadsAndFrogs, TOADS))),
    },
];

/// The most free 2x2 blocks in a region that is searched. 5x6 has 20, and takes most of the budget.
const MOST_BLOCKS: u32 = 20;

const DOMINEERING: Style<1> = Style {
    marks: Marks {
        read: |rows| domineering::board(rows),
        write: domineering::rows,
        blank: '#',
        shape: Shape::Rectangle(['.', '.']),
    },
    has_pieces: false,
    face: |mark| {
        if mark == '.' {
            Face::Empty
        } else {
            Face::Covered
        }
    },
    move_help: "`0,2` puts the top or left end of a domino in row 0, column 2",
    is_hopeless: |region| domineering::free_blocks(region) > MOST_BLOCKS,
};

const CLOBBER: Style<2> = Style {
    marks: Marks {
        read: |rows| clobber::board(rows),
        write: clobber::rows,
        blank: '.',
        shape: Shape::Rectangle(['x', 'o']),
    },
    has_pieces: true,
    face: |mark| match mark {
        'x' => Face::Left,
        'o' => Face::Right,
        _ => Face::Empty,
    },
    move_help: "`0,2 to 1,2` moves the stone in row 0, column 2 down",
    is_hopeless: |_| false,
};

const TOADS: Style<2> = Style {
    marks: Marks {
        read: |rows| toads_and_frogs::board(rows),
        write: toads_and_frogs::rows,
        blank: '.',
        shape: Shape::Lanes,
    },
    has_pieces: true,
    face: |mark| match mark {
        'T' => Face::Toad,
        'F' => Face::Frog,
        _ => Face::Empty,
    },
    move_help: "`0,2` moves the piece in row 0, column 2; with one row, `2` is enough",
    is_hopeless: |_| false,
};
