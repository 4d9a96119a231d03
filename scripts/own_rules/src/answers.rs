//! A [`Survey`] as a game, and what `solve` says of its positions.

use named::games::{Answers, Ending, Score, Solution, Solved, by_last_move, values_reason};
use probe::wire::Form;
use snippets::game::{self, Flow, Game};
use snippets::solve::{Retrograde, Verdict};
use snippets::{Grundy, Outcome, Play};

use crate::analysis::{self, Analysis, lead_after, value_after};
use crate::position::Position;
use crate::survey::Survey;

const IN_TURNS: &str = "a partisan survey is a game only within `InTurns`";

impl Game for Survey {
    type Position = Position;
    const SPLITS: bool = true;

    fn moves(&self, from: &Position, visit: impl FnMut(Position) -> Flow) -> Flow {
        from.moves().map(|one| from.after(one)).try_for_each(visit)
    }

    fn parts(&self, whole: Position) -> Vec<Position> {
        let nodes = whole.nodes.iter();
        let alive = nodes.filter(|&&node| whole.solved.graph.has_moves(node));
        alive.map(|&node| whole.at(vec![node])).collect()
    }

    fn known_grundy(&self, part: &Position) -> Option<Grundy> {
        Some(part.values()?.into_iter().sum())
    }

    fn known_outcome(&self, part: &Position, play: Play) -> Option<Outcome> {
        match (&part.solved.analysis, play) {
            (Analysis::Plain { misere, .. }, Play::Misere) => misere[part.first()],
            _ => self.known_grundy(part).map(Grundy::outcome),
        }
    }

    fn lower_to(&self, from: &Position, value: Grundy, _: u64) -> game::Solved<Option<Position>> {
        Ok(from.moves_to(value).next())
    }
}

impl Answers for Survey {
    fn best(&self, from: &Position, play: Play, budget: u64) -> Solved<Solution<Position>> {
        let next = match (&from.solved.analysis, play) {
            (Analysis::Plain { .. }, Play::Normal) => from.moves_to(Grundy::ZERO).next(),
            (Analysis::Plain { .. }, Play::Misere) => self.winning_move(from, play, budget)?,
            (Analysis::Cyclic(_), _) => {
                let position = |node: usize| from.at(vec![node as u32]);
                let game = from.retrograde(play);
                return Ok(Solution::by_retrograde(game, from.first(), position));
            }
            (Analysis::Scored { leads }, _) => {
                let score = Score::Points(leads[from.first()].into());
                return Ok(Solution::by_score(score, from.best_scoring(leads).next()));
            }
            (Analysis::Partisan { .. }, _) => unreachable!("{IN_TURNS}"),
        };
        Ok(by_last_move(self, from, play, next))
    }

    fn best_moves(&self, from: &Position, play: Play, budget: u64) -> Solved<Vec<Position>> {
        Ok(match (&from.solved.analysis, play) {
            (Analysis::Plain { .. }, Play::Normal) => from.moves_to(Grundy::ZERO).collect(),
            (Analysis::Plain { .. }, Play::Misere) => self.winning_moves(from, play, budget)?,
            (Analysis::Cyclic(_), _) => {
                let game = from.retrograde(play);
                let verdict = game.verdict(from.first());
                let options = from.moves().map(|one| from.after(one));
                let keeps = |next: &Position| !game.verdict(next.first()) == verdict;
                let best = options.filter(|next| verdict != Verdict::Loss && keeps(next));
                best.collect()
            }
            (Analysis::Scored { leads }, _) => from.best_scoring(leads).collect(),
            (Analysis::Partisan { .. }, _) => unreachable!("{IN_TURNS}"),
        })
    }

    fn reason(&self, from: &Position, play: Play, _: u64) -> Option<String> {
        match &from.solved.analysis {
            Analysis::Plain { .. } if play == Play::Misere => None,
            Analysis::Plain { .. } => values_reason(from.values()?.into_iter().map(Some), play),
            Analysis::Partisan { .. } => None,
            Analysis::Cyclic(_) => {
                let length = from.retrograde(play).distance(from.first())?;
                Some(format!(
                    "the winner can force the game to end, and with best play it has {length} move(s) left"
                ))
            }
            Analysis::Scored { leads } => {
                let next = from.best_scoring(leads).next()?;
                let (points, reply) = (self.points(from, &next), leads[next.first()]);
                Some(format!(
                    "the move scores {points} and leaves the opponent a lead of {reply}, and none does better"
                ))
            }
        }
    }

    /// Of two moves to one position, a player makes the one that scores more.
    fn points(&self, from: &Position, to: &Position) -> i128 {
        let moves = from.moves().filter(|&one| from.after(one) == *to);
        moves.map(|(_, one)| one.points).max().unwrap_or(0).into()
    }

    fn ending(&self, _: &Position) -> Option<Ending> {
        let is_always_misere = self.description.play == Play::Misere;
        Some(match self.form() {
            Form::Plain if is_always_misere => Ending::AlwaysMisere,
            Form::Plain => Ending::LastMove,
            Form::Partisan => Ending::Partisan,
            Form::Cyclic => Ending::Cycles { is_always_misere },
            Form::Scored => Ending::Score {
                for_misere: "change the sign of the points in rules.rs",
            },
        })
    }
}

impl Position {
    fn first(&self) -> usize {
        self.nodes[0] as usize
    }

    /// The Grundy value of each node, in a game that has them.
    fn values(&self) -> Option<Vec<Grundy>> {
        let Analysis::Plain { values, .. } = &self.solved.analysis else {
            return None;
        };
        Some(Vec::from_iter(
            self.nodes.iter().map(|&node| values[node as usize]),
        ))
    }

    /// The position after each move that leaves the Grundy value `wanted`.
    fn moves_to(&self, wanted: Grundy) -> impl Iterator<Item = Self> {
        let own = self.values().unwrap_or_default();
        let change = own.iter().copied().sum::<Grundy>() ^ wanted;
        let fitting = self.moves().filter(move |&(index, one)| {
            matches!(&self.solved.analysis, Analysis::Plain { values, .. }
                if value_after(one, values) == own[index] ^ change)
        });
        fitting.map(|one| self.after(one))
    }

    /// The position after each move that secures the best lead.
    fn best_scoring(&self, leads: &[i64]) -> impl Iterator<Item = Self> {
        let lead = i128::from(leads[self.first()]);
        let best = (self.moves()).filter(move |&(_, one)| lead_after(one, leads) == lead);
        best.map(|one| self.after(one))
    }

    fn retrograde(&self, play: Play) -> &Retrograde {
        let Analysis::Cyclic(solutions) = &self.solved.analysis else {
            unreachable!("only a game with cycles is solved backwards");
        };
        let solve = || analysis::retrograde(&self.solved.graph, play);
        solutions[usize::from(play == Play::Misere)].get_or_init(solve)
    }
}
