//! How positions and moves of the user's game are typed and shown.
//!
//! A position is the numbers of a row of the file's table. One that holds more, or that is one of
//! several lists, is a word in brackets, as Rust's `{:?}` prints it. Several are played side by side.

use std::collections::HashMap;

use named::games::{
    Abilities, Entry, Game, GameError, InTurns, Notation, Read, Solved, Word, heap_moves,
};
use named::number::whole_number;
use probe::wire::{self, Form, Question};

use crate::analysis::{Analysis, Unsolvable};
use crate::error::RulesError;
use crate::graph::{Graph, Node};
use crate::position::Position;
use crate::survey::{PATIENCE, Survey};

/// The most positions that may be typed side by side.
const MOST_PARTS: usize = 100;

/// Starts a move that is given by the position that it leaves.
const GO_TO: &str = "go to";

/// What the help says of a problem's own rules.
pub static ENTRY: Entry = Entry::unlisted(
    [
        "rules:ID",
        "the numbers that head a row of the table in rules.rs",
        "make any move that rules.rs lists",
        "rules:ID 3 4",
    ],
    Abilities::SHAPE,
);

impl Survey {
    /// The game, for `solve`, `play` and sums. To read a position of it runs the rules.
    pub fn game(&self) -> Game {
        match self.form() {
            Form::Partisan => Game::new(&self.name, &ENTRY, InTurns(self.clone())),
            _ => Game::new(&self.name, &ENTRY, self.clone()),
        }
    }

    /// Asks the rules for all that the `typed` positions reach, and solves it.
    fn solve(&self, typed: &Position) -> Result<Position, RulesError> {
        let lines = String::from_iter(typed.labels().map(|label| format!("{label}\n")));
        let answer = (self.program).ask(Question::Graph(self.index), &lines, PATIENCE)?;
        let (graph, starts) = Graph::read(answer.path())?;
        self.analysed(graph, starts)
    }

    /// The position of `starts` in `graph`, solved.
    pub(crate) fn analysed(&self, graph: Graph, starts: Vec<Node>) -> Result<Position, RulesError> {
        match Analysis::of(&graph, self.form()) {
            Ok(analysis) => Ok(Position::new(graph, analysis, starts)),
            Err(Unsolvable::CycleThrough(node)) => {
                Err(self.program.source.cycle(graph.label(node)))
            }
            Err(Unsolvable::LeadOverflowsAt(node)) => {
                let reason = format!("the lead at {} does not fit i64", graph.label(node));
                Err(self.program.refusal(reason))
            }
        }
    }

    /// The one of `options` that the move in `text` leads to.
    pub(crate) fn read_move_among(
        &self,
        from: &Position,
        options: impl Iterator<Item = Position>,
        text: &str,
    ) -> Read<Position> {
        let (mut exact, mut loose) = (HashMap::new(), HashMap::new());
        for next in options {
            let words = self.write(&next).into_iter();
            let words = Vec::from_iter(words.map(|word| word.to_string().to_lowercase()));
            loose
                .entry(self.loosely(words.clone()))
                .or_insert(next.clone());
            exact.insert(words, next);
        }
        let find = |words: Vec<String>| {
            exact
                .get(&words)
                .or_else(|| loose.get(&self.loosely(words)))
                .cloned()
        };
        let text = text.trim();
        let position = |text: &str| find(regrouped(&Vec::from_iter(text.split_whitespace())));
        let whole = || {
            let rest = text.strip_prefix(GO_TO).or(text.strip_prefix("to"));
            position(rest.unwrap_or(text))
                .ok_or_else(|| "the rules have no move to that position".to_owned())
        };
        match self.heaps(from).filter(|_| !text.starts_with(GO_TO)) {
            Some(heaps) => {
                let after = |next: Vec<u64>| find(next.iter().map(u64::to_string).collect());
                // A bare number is an amount to take, as in every game on heaps.
                let is_amount = whole_number(text).is_ok();
                heap_moves::read(&heaps, text, after)
                    .or_else(|refusal| whole().ok().filter(|_| !is_amount).ok_or(refusal))
            }
            None => whole(),
        }
    }

    /// A line of a question for each position among `words`.
    fn lines(&self, words: &[String]) -> Read<Vec<String>> {
        let arity = self.description.least.len();
        let mut lines = Vec::new();
        for run in words.chunk_by(|a, b| !is_label(a) && !is_label(b)) {
            if is_label(&run[0]) {
                let inside = run[0].trim_matches(|letter| "([{}])".contains(letter));
                lines.push(match wire::numbers(&inside.replace(',', " ")) {
                    Some(numbers) if self.description.is_numbers => self.row(&numbers)?,
                    _ => run[0].clone(),
                });
                continue;
            }
            let number =
                |word: &String| whole_number(word).map_err(|why| format!("{word:?}: {why}"));
            let numbers = run.iter().map(number).collect::<Read<Vec<_>>>()?;
            let length = if self.description.is_list {
                numbers.len()
            } else {
                arity
            };
            for row in numbers.chunks(length) {
                lines.push(self.row(row)?);
            }
        }
        Ok(lines)
    }

    fn row(&self, numbers: &[u64]) -> Read<String> {
        let arity = self.description.least.len();
        if numbers.len() == arity || self.description.is_list {
            return Ok(wire::spaced(numbers));
        }
        Err(format!(
            "a position of {} has {arity} number(s), or a multiple of that for several side by side",
            self.name
        ))
    }

    /// The numbers of a position that is nothing else.
    fn heaps(&self, position: &Position) -> Option<Vec<u64>> {
        let number = |word| match word {
            Word::Number(number) => Some(number),
            _ => None,
        };
        self.write(position).into_iter().map(number).collect()
    }

    /// `words` in a form that is the same for heaps in any order, with or without empty ones.
    fn loosely(&self, mut words: Vec<String>) -> Vec<String> {
        let description = &self.description;
        let adds = matches!(self.form(), Form::Plain | Form::Partisan);
        if adds && description.least.len() == 1 && !description.is_list {
            words.retain(|word| word != "0");
            words.sort();
        }
        words
    }
}

impl Notation for Survey {
    fn read(&self, words: &[&str]) -> Read<Position> {
        let lines = self.lines(&regrouped(words))?;
        match lines.len() {
            0 => return Err("the position is missing".to_owned()),
            1..=MOST_PARTS => {}
            _ => return Err(format!("the limit is {MOST_PARTS} positions side by side")),
        }
        let graph = Graph::unlisted(lines);
        // This analysis is the one that does no work until asked, and `prepare` replaces it.
        let (nodes, unsolved) = (
            graph.nodes().collect(),
            Analysis::Cyclic(Default::default()),
        );
        Ok(Position::new(graph, unsolved, nodes))
    }

    fn prepare(&self, typed: Position) -> Solved<Position> {
        self.solve(&typed)
            .map_err(|error| GameError::Other(Box::new(error)))
    }

    fn write(&self, position: &Position) -> Vec<Word> {
        let words = Vec::from_iter(position.labels().flat_map(str::split_whitespace));
        if let [list] = words[..]
            && self.description.is_numbers
            && let Some(numbers) = wire::numbers(&list.replace(['[', ',', ']'], " "))
            && !numbers.is_empty()
        {
            return numbers.into_iter().map(Word::Number).collect();
        }
        let word = |text: &str| {
            text.parse()
                .map_or_else(|_| Word::Text(text.to_owned()), Word::Number)
        };
        words.into_iter().map(word).collect()
    }

    fn draw(&self, position: &Position) -> Vec<String> {
        match self.heaps(position) {
            Some(heaps) => heap_moves::draw(&heaps),
            None => vec![format!("position: {position:?}")],
        }
    }

    fn read_move(&self, from: &Position, text: &str) -> Read<Position> {
        self.read_move_among(from, from.moves().map(|one| from.after(one)), text)
    }

    fn write_move(&self, from: &Position, to: &Position) -> String {
        let on_heaps = || heap_moves::write(&self.heaps(from)?, &self.heaps(to)?);
        on_heaps().unwrap_or_else(|| {
            let words = self.write(to).into_iter().map(|word| format!(" {word}"));
            match String::from_iter(words) {
                words if words.is_empty() => format!("{GO_TO} nothing"),
                words => format!("{GO_TO}{words}"),
            }
        })
    }

    fn move_help(&self, position: &Position) -> &'static str {
        match self.heaps(position) {
            Some(_) => "`2 from 1` takes 2 from heap 1, and `go to 1 4` leaves the position 1 4",
            None => "`go to (7,2)` leaves the position (7,2)",
        }
    }

    fn size(&self, position: &Position) -> u128 {
        position.moves().count() as u128
    }

    fn move_cost(&self, position: &Position) -> u64 {
        500 + 40 * position.nodes.len() as u64
    }
}

fn is_label(word: &str) -> bool {
    word.starts_with(['(', '[', '{'])
}

/// `words`, with those of one bracket joined again, as `(9, 2)` is two on a command line.
fn regrouped(words: &[&str]) -> Vec<String> {
    let (mut whole, mut depth) = (Vec::<String>::new(), 0);
    for word in words.iter().map(|word| word.trim_end_matches(',')) {
        match whole.last_mut().filter(|_| depth > 0) {
            Some(open) => *open += &format!(",{word}"),
            None if word == "nothing" => {}
            None => whole.push(word.to_owned()),
        }
        depth += word.matches(['(', '[', '{']).count() as isize;
        depth -= word.matches([')', ']', '}']).count() as isize;
    }
    whole
}
