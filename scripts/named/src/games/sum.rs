//! Games played side by side: `nim 6 + kayles 11 + euclid 25 7`.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use snippets::game::{self, Flow, Game, Sum};
use snippets::solve::SolveError;
use snippets::{Grundy, Outcome, Play, Side};

use super::answer::Solution;
use super::cycles::Reached;
use super::error::{GameError, Read, Solved};
use super::interface::{Answers, Notation, by_last_move};
use super::notation::text::{NOT_ALLOWED, Word};
use super::position::Position;
use super::reasons::{binary_columns, values_reason};

/// All named games as one, whose positions each know their own rules.
pub(super) struct AnyPart;

/// A position of any game, as a part of a sum. Games of one name are one game.
#[derive(Clone, Debug)]
pub(super) struct Part(pub(super) Position);

type Parts = Vec<Part>;

impl Position {
    /// The games that are played side by side, if this is a sum. Otherwise none.
    pub fn parts(&self) -> Vec<Self> {
        let parts = self.as_sum().into_iter().flatten();
        parts.map(|part| part.0.clone()).collect()
    }

    /// Which of the [`parts`](Self::parts) the move to `next` is in, from 1.
    pub fn part_moved_in(&self, next: &Self) -> Option<usize> {
        let [from, to] = [self, next].map(Self::as_sum);
        Some(changed(from?, to?)? + 1)
    }

    /// Its words, which for a sum follow the name of its first game.
    pub fn describe(&self) -> String {
        match self.as_sum() {
            Some(_) => format!("{} {self}", self.game()).trim_end().to_owned(),
            None => self.to_string(),
        }
    }

    fn as_sum(&self) -> Option<&Parts> {
        let position = self.state.position();
        // A sum with a partisan part also holds the turn.
        let in_turns = position.downcast_ref::<(Side, Parts)>();
        position.downcast_ref().or(in_turns.map(|(_, parts)| parts))
    }
}

impl Game for AnyPart {
    type Position = Part;

    fn moves(&self, Part(from): &Part, mut visit: impl FnMut(Part) -> Flow) -> Flow {
        from.state.moves(&mut |next| visit(Part(from.at(next))))
    }

    fn parts(&self, Part(whole): Part) -> Parts {
        let parts = whole.state.parts().into_iter();
        parts.map(|part| Part(whole.at(part))).collect()
    }

    fn is_move(&self, Part(from): &Part, Part(to): &Part) -> bool {
        from.name == to.name && from.state.is_move(&*to.state)
    }

    fn known_grundy(&self, Part(part): &Part) -> Option<Grundy> {
        part.state.known_grundy()
    }

    fn known_outcome(&self, Part(part): &Part, play: Play) -> Option<Outcome> {
        part.state.known_outcome(play)
    }

    fn grundy(&self, Part(part): &Part, budget: u64) -> game::Solved<Grundy> {
        let value = part.state.value(budget);
        value.map_err(|_| SolveError::BudgetExhausted { budget })
    }

    fn lower_to(&self, from: &Part, value: Grundy, budget: u64) -> game::Solved<Option<Part>> {
        let next = from.0.state.lower_to(value, budget)?;
        Ok(next.map(|next| Part(from.0.at(next))))
    }
}

impl Answers for Sum<AnyPart> {
    fn best(&self, parts: &Parts, play: Play, budget: u64) -> Solved<Solution<Parts>> {
        if has_cycles(parts) {
            return Ok(Reached::from(self, parts, play, budget)?.best());
        }
        if play == Play::Normal {
            // This names the part whose value is out of reach.
            values(parts, budget)?;
        }
        let next = match (play == Play::Misere).then(|| misere_move_in_one_game(parts)) {
            Some(Some(found)) => found?,
            _ => self.winning_move(parts, play, budget)?,
        };
        Ok(by_last_move(self, parts, play, next))
    }

    fn best_moves(&self, parts: &Parts, play: Play, budget: u64) -> Solved<Vec<Parts>> {
        if has_cycles(parts) {
            return Ok(Reached::from(self, parts, play, budget)?.best_moves());
        }
        Ok(self.winning_moves(parts, play, budget)?)
    }

    fn reason(&self, parts: &Parts, play: Play, budget: u64) -> Option<String> {
        let has_values = play == Play::Normal && !has_cycles(parts);
        let values = has_values.then(|| values(parts, budget).ok())??;
        values_reason(values.into_iter().map(|value| Some(Grundy(value))), play)
    }

    fn working(&self, parts: &Parts) -> Vec<String> {
        // The reason has found the values, so they need no budget.
        let mut lines = binary_columns(&values(parts, 0).unwrap_or_default());
        for (index, line) in lines.iter_mut().take(parts.len()).enumerate() {
            *line += &format!("  {}", title(parts, index));
        }
        lines
    }

    fn renamed(&self, parts: &Parts) -> Option<String> {
        Some(parts[0].0.game())
    }
}

impl Notation for Sum<AnyPart> {
    fn read(&self, _: &[&str]) -> Read<Parts> {
        Err("a sum is read together with its names".to_owned())
    }

    /// The first part's name is the sum's, so that a name and then the words read back.
    fn write(&self, parts: &Parts) -> Vec<Word> {
        let words = |Part(part): &Part| {
            let heading = ["+".to_owned(), part.game()].map(Word::Text);
            heading.into_iter().chain(part.words())
        };
        parts.iter().flat_map(words).skip(2).collect()
    }

    fn draw(&self, parts: &Parts) -> Vec<String> {
        let lines = |(index, Part(part)): (usize, &Part)| {
            let picture = part.picture().into_iter().map(|line| format!("  {line}"));
            [title(parts, index) + ":"].into_iter().chain(picture)
        };
        parts.iter().enumerate().flat_map(lines).collect()
    }

    fn read_move(&self, parts: &Parts, text: &str) -> Read<Parts> {
        let after = |index: usize, text: &str| {
            let (mut next, part) = (parts.clone(), &parts[index].0);
            next[index] = Part(part.at(part.state.read_move(text)?));
            Ok(next)
        };
        if let Some((index, text)) = named_part(parts, text)? {
            return after(index, text);
        }
        let mut readings = (0..parts.len()).flat_map(|index| after(index, text));
        match (readings.next(), readings.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err("say which part to move in".to_owned()),
            (None, _) => Err(format!("{NOT_ALLOWED} in any one part")),
        }
    }

    fn write_move(&self, from: &Parts, to: &Parts) -> String {
        let index = changed(from, to).expect("a move is in a part");
        let inner = from[index].0.move_to(&to[index].0);
        format!("in {}, {inner}", title(from, index))
    }

    fn move_help(&self, _: &Parts) -> &'static str {
        "`2: MOVE` makes a move in part 2; the `2:` may be left out where only one part fits"
    }

    fn size(&self, parts: &Parts) -> u128 {
        parts.iter().map(|part| part.0.size()).sum()
    }

    fn move_cost(&self, parts: &Parts) -> u64 {
        let costs = parts.iter().map(|part| part.0.state.move_cost());
        costs.fold(0, u64::saturating_add)
    }
}

/// Then the parts have no values to add, and the sum is searched as one game.
fn has_cycles(parts: &Parts) -> bool {
    parts.iter().any(|part| part.0.ending.has_cycles())
}

/// The winning move, if the parts are all of one game and it has a rule for its misere sums.
fn misere_move_in_one_game(parts: &Parts) -> Option<Solved<Option<Parts>>> {
    let Part(first) = &parts[0];
    let terms = parts
        .iter()
        .map(|Part(part)| (part.name == first.name).then_some(&*part.state));
    let found = first
        .state
        .misere_sum(&terms.collect::<Option<Vec<_>>>()?)?;
    let after = |(index, term): (usize, _)| {
        let mut next = parts.clone();
        next[index] = Part(first.at(term));
        next
    };
    Some(found.map(|found| found.map(after)))
}

fn values(parts: &Parts, budget: u64) -> Solved<Vec<u64>> {
    let value = |(index, Part(part)): (usize, &Part)| match part.state.value(budget) {
        Ok(value) => Ok(value.0),
        Err(error) => Err(GameError::in_part(index, error)),
    };
    parts.iter().enumerate().map(value).collect()
}

/// The part that a move is in. With cycles it may be a pass, which changes none.
fn changed(from: &Parts, to: &Parts) -> Option<usize> {
    let can_pass = |part: &Part| part.0.ending.has_cycles() && AnyPart.is_move(part, part);
    let differing = from.iter().zip(to).position(|(from, to)| from != to);
    differing.or_else(|| from.iter().position(can_pass))
}

fn title(parts: &Parts, index: usize) -> String {
    format!("part {} ({})", index + 1, parts[index].0.name)
}

/// The part that a move starts by naming, and the rest of the move. It may be named as `2:`,
/// `part 2` or `kayles:`, or as [`title`] does.
fn named_part<'a>(parts: &Parts, text: &'a str) -> Read<Option<(usize, &'a str)>> {
    let without = |text: &'a str, start: &str| Some(text.strip_prefix(start)?.trim_start());
    let rest_of = |text: &'a str| text.trim_start_matches([' ', ':', ',']);
    let name = |index: usize| parts[index].0.name.to_lowercase();
    let text = without(text.trim(), "in ").unwrap_or(text.trim());
    let numbered = without(text, "part");
    let from_number = numbered.unwrap_or(text);
    let rest = from_number.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let (number, rest) = (
        &from_number[..from_number.len() - rest.len()],
        rest.trim_start(),
    );
    if !number.is_empty() && (numbered.is_some() || rest.starts_with(':')) {
        let index = number
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        let absent = || {
            format!(
                "there is no part {number}: they go from 1 to {}",
                parts.len()
            )
        };
        let index = index
            .filter(|&index| index < parts.len())
            .ok_or_else(absent)?;
        let rest = without(rest, &format!("({})", name(index))).unwrap_or(rest);
        return Ok(Some((index, rest_of(rest))));
    }
    let by_name = |index| {
        let rest = text.strip_prefix(&name(index))?;
        let is_whole = [" ", ": ", ", "].iter().any(|gap| rest.starts_with(gap));
        (number.is_empty() && is_whole).then(|| (index, rest_of(rest)))
    };
    match Vec::from_iter((0..parts.len()).filter_map(by_name))[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        _ => Err("several parts have that name, so give the number of one".to_owned()),
    }
}

impl Ord for Part {
    fn cmp(&self, Self(other): &Self) -> Ordering {
        let by_name = self.0.name.cmp(&other.name);
        by_name.then_with(|| self.0.state.compare(&*other.state))
    }
}

impl PartialOrd for Part {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.name.hash(hasher);
        self.0.state.hash(hasher);
    }
}
