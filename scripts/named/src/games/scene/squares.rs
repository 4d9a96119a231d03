//! Boards, and rows of coins or numbers.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};

use super::{MOST_SHOWN, Scene, Spot, Way, fits};

/// Squares in rows and columns, in one layer or several. The spot `1:2,3` is the square in layer
/// `1`, row 2 and column 3.
#[derive(Clone, Debug, Serialize)]
pub struct Squares {
    #[serde(serialize_with = "as_list")]
    cells: BTreeMap<Place, Face>,
    /// What is on every other square.
    blank: Face,
    pointing: Pointing,
    /// The number that moves give to the first row and column, if they name them at all.
    first: Option<u64>,
}

/// Where a square is. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// Empty on a flat board.
    pub layer: String,
    /// From the top.
    pub row: u64,
    /// From the left.
    pub column: u64,
}

/// What a square shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "face", content = "label", rename_all = "lowercase")]
#[allow(missing_docs)] // Most names say it all.
pub enum Face {
    /// Not even a square.
    Void,
    Empty,
    Covered,
    Stone,
    Chocolate,
    Poison,
    Head,
    Tail,
    /// One of Left's stones.
    Left,
    /// One of Right's stones.
    Right,
    Toad,
    Frog,
    /// A number that is still to be had.
    Number(String),
    /// A number that is passed.
    Passed(String),
}

/// Which of the squares that a move changes are pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pointing {
    /// The first, in reading order.
    First,
    /// The last.
    Last,
    /// The first and the last.
    Ends,
    /// Each of them.
    All,
    /// A square goes from one end of a row, and the others close up.
    Outermost,
}

impl Place {
    /// A place on a flat board.
    pub fn flat(row: u64, column: u64) -> Self {
        let layer = String::new();
        Self { layer, row, column }
    }

    fn spot(&self) -> Spot {
        format!("{}:{},{}", self.layer, self.row, self.column)
    }
}

impl Squares {
    /// The scene of these `cells`, unless the box around them is too large to draw. `first` is the
    /// number that moves give to the first row and column, if they name them.
    pub fn scene(
        cells: impl IntoIterator<Item = (Place, Face)>,
        blank: Face,
        pointing: Pointing,
        first: Option<u64>,
    ) -> Option<Scene> {
        let cells = BTreeMap::from_iter(cells.into_iter().take(MOST_SHOWN as usize + 1));
        let span =
            |axis: fn(&Place) -> u64| cells.keys().map(axis).max().unwrap_or(0).saturating_add(1);
        let area = span(|place| place.row).saturating_mul(span(|place| place.column));
        let layers = BTreeSet::from_iter(cells.keys().map(|place| &place.layer));
        fits(layers.iter().map(|_| area)).then_some(Scene::Squares(Self {
            cells,
            blank,
            pointing,
            first,
        }))
    }

    pub(super) fn ways_to(&self, next: &Self) -> Vec<Way> {
        let places = BTreeSet::from_iter(self.cells.keys().chain(next.cells.keys()));
        let changed = places
            .into_iter()
            .filter(|place| self.face(place) != next.face(place));
        let marks = Vec::from_iter(changed.map(Place::spot));
        let picks = match self.pointing {
            Pointing::First => Vec::from_iter(marks.first().cloned()),
            Pointing::Last => Vec::from_iter(marks.last().cloned()),
            Pointing::All => marks.clone(),
            Pointing::Ends => return vec![Way::by_ends(marks)],
            Pointing::Outermost => return self.ends_taken(next),
        };
        vec![Way::new(picks, marks)]
    }

    fn face(&self, place: &Place) -> &Face {
        self.cells.get(place).unwrap_or(&self.blank)
    }

    fn ends_taken(&self, next: &Self) -> Vec<Way> {
        let leaves_next = |end: &&Place| {
            let rest = self.cells.iter().filter(|(place, _)| place != end);
            rest.map(|(_, face)| face).eq(next.cells.values())
        };
        let ends = self.cells.keys().take(1).chain(self.cells.keys().last());
        ends.filter(leaves_next)
            .map(|end| Way::by_ends(vec![end.spot()]))
            .collect()
    }
}

fn as_list<S: Serializer>(cells: &BTreeMap<Place, Face>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(cells)
}
