//! What `nimkit` and a `rules.rs` say to each other.
//!
//! They use files in a folder that the program's arguments name, which leaves its stdout and stderr
//! to the user.

use std::fmt::Debug;

use snippets::Play;

/// The first argument of a program that is asked. The folder and the [`Question`] follow.
pub const FLAG: &str = "--nimkit-asks";

/// The positions that are asked about, one a line: their numbers, or a [`label`].
pub const POSITIONS: &str = "positions";
/// A line for each [`Description`].
pub const SURVEYS: &str = "surveys";
/// The text of a table. A partisan game has just the numbers of each row here, and a graph.
pub const TABLE: &str = "table";
/// The index of each of the [`POSITIONS`] in a graph. Like all indices, they are little-endian `u32`.
pub const STARTS: &str = "starts";
/// The indices of the parts that each move leaves, marked with [`MORE`], position by position.
pub const PARTS: &str = "parts";
/// Where each position's [`PARTS`] start, and where the last one's end.
pub const BOUNDS: &str = "bounds";
/// For each of the [`PARTS`], the `i64` points of its move. In a partisan game they are 1 for a move
/// of Left's and -1 for one of Right's, and other games without scores have none.
pub const POINTS: &str = "points";
/// A line for each position of a graph: its numbers if it is a fixed count of them, and else its
/// [`label`].
pub const LABELS: &str = "labels";
/// A line for each of the first few [`POSITIONS`], with its moves. See [`write_move`].
pub const MOVES: &str = "moves";
/// Why there is no answer, if there is none.
pub const REFUSAL: &str = "refusal";

/// What a partisan survey prints in place of a table. An older workspace has no canonical values, so
/// `nimkit` asks for the graph and works them out itself.
pub const PARTISAN_TABLE: &str = "# survey of a partisan game\n\n";

/// Marks each part of a move but its last.
pub const MORE: u32 = 1 << 31;
/// The only part of a move that leaves none.
pub const NOTHING: u32 = MORE - 1;

/// The most positions in a graph, and rows in a table.
pub const MOST_POSITIONS: usize = 4_000_000;

/// See [`Question::Further`].
pub const OVERTIME: u32 = 5;

/// The ways to write a `rules.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Play always ends, and the last move decides.
    Plain,
    /// Play may go on for ever, which is a draw.
    Cyclic,
    /// Moves score points.
    Scored,
    /// The players' moves differ.
    Partisan,
}

/// What is asked. Surveys are counted from 0, in the order in which `main` makes their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which [`SURVEYS`] are there?
    Describe,
    /// What can the [`POSITIONS`] reach in this survey's game?
    Graph(usize),
    /// What is this survey's [`TABLE`] of the [`POSITIONS`], or of its own if there are none?
    Table(usize, Play),
    /// What is this survey's [`TABLE`] of as many of the [`POSITIONS`] as so many milliseconds allow?
    /// It may take [`OVERTIME`] times as long to reach so many rows.
    Further {
        /// Which survey.
        survey: usize,
        /// The time.
        millis: u64,
        /// The rows.
        rows: usize,
    },
    /// What are the [`MOVES`] of the [`POSITIONS`] in this survey's game, for so many milliseconds?
    Moves(usize, u64),
}

/// One table of a `rules.rs`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// How its rules are written.
    pub form: Form,
    /// Its convention.
    pub play: Play,
    /// Whether a row may have any count of numbers.
    pub is_list: bool,
    /// Whether a position is just its numbers.
    pub is_numbers: bool,
    /// The least of each number in its rows.
    pub least: Vec<u64>,
    /// Such as `k=3`, or empty.
    pub parameters: String,
}

impl Question {
    /// The question as one argument.
    pub fn write(self) -> String {
        match self {
            Self::Describe => "describe".to_owned(),
            Self::Graph(survey) => format!("graph {survey}"),
            Self::Table(survey, play) => format!("table {survey} {play:?}"),
            Self::Further {
                survey,
                millis,
                rows,
            } => format!("further {survey} {millis} {rows}"),
            Self::Moves(survey, millis) => format!("moves {survey} {millis}"),
        }
    }

    /// What [`write`](Self::write) wrote.
    pub fn read(text: &str) -> Option<Self> {
        Some(match Vec::from_iter(text.split(' '))[..] {
            ["describe"] => Self::Describe,
            ["graph", survey] => Self::Graph(survey.parse().ok()?),
            ["table", survey, play] => Self::Table(survey.parse().ok()?, named(play, PLAYS)?),
            ["further", survey, millis, rows] => Self::Further {
                survey: survey.parse().ok()?,
                millis: millis.parse().ok()?,
                rows: rows.parse().ok()?,
            },
            ["moves", survey, millis] => Self::Moves(survey.parse().ok()?, millis.parse().ok()?),
            _ => return None,
        })
    }
}

impl Description {
    /// The description as one line.
    pub fn write(&self) -> String {
        let Self { form, play, .. } = self;
        let (least, parameters) = (spaced(&self.least), &self.parameters);
        let shape = format!("{}\t{}", self.is_list, self.is_numbers);
        format!("{form:?}\t{play:?}\t{shape}\t{least}\t{parameters}\n")
    }

    /// What [`write`](Self::write) wrote.
    pub fn read(line: &str) -> Option<Self> {
        let mut fields = line.splitn(6, '\t');
        Some(Self {
            form: named(
                fields.next()?,
                [Form::Plain, Form::Cyclic, Form::Scored, Form::Partisan],
            )?,
            play: named(fields.next()?, PLAYS)?,
            is_list: fields.next()?.parse().ok()?,
            is_numbers: fields.next()?.parse().ok()?,
            least: numbers(fields.next()?)?,
            parameters: fields.next()?.to_owned(),
        })
    }
}

const PLAYS: [Play; 2] = [Play::Normal, Play::Misere];

fn named<T: Debug, const N: usize>(name: &str, all: [T; N]) -> Option<T> {
    all.into_iter().find(|one| format!("{one:?}") == name)
}

/// Numbers with spaces between them.
pub fn spaced(numbers: &[u64]) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ")
}

/// What [`spaced`] wrote.
pub fn numbers(text: &str) -> Option<Vec<u64>> {
    let words = text.split_whitespace();
    words.map(|word| word.parse().ok()).collect()
}

/// Adds to `line` a move that leaves these `parts`, each as its [`spaced`] numbers.
pub fn write_move(line: &mut String, parts: impl Iterator<Item = String>) {
    line.extend(parts.map(|part| part + ","));
    line.push(';');
}

/// The parts of each move that [`write_move`] added to `line`.
pub fn read_moves(line: &str) -> Option<Vec<Vec<Vec<u64>>>> {
    let parts = |text: &str| text.split_terminator(',').map(numbers).collect();
    line.split_terminator(';').map(parts).collect()
}

/// A position as one word in brackets, such as `(9,2)`.
pub fn label(position: &dyn Debug) -> String {
    let text = format!("{position:?}").replace(char::is_whitespace, "");
    if text.starts_with(['(', '[', '{']) {
        text
    } else {
        format!("({text})")
    }
}

/// Whether two labels are the same, in whatever case they were typed.
pub fn is_same_label(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b)
}
