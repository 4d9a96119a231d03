//! Scoring Nim's payoff against the bonus.

use data::tuple;
use snippets::games::scoring_nim::{self, Fraction, PayoffFunction};

use super::error::PlotError;
use super::limits::MOST_STONES;
use crate::axis::Axis;
use crate::ink;
use crate::picture::{Layer, Mark, Panel, Picture};

/// A few seconds' work.
const BUDGET: u64 = 400_000_000;

/// How far the picture goes on past the last change.
const MARGIN: i64 = 3;

/// The bonuses from `from` to `to`, and the positions that are best to move to at all of them.
struct Stretch {
    from: i64,
    to: i64,
    moves: Vec<Vec<u64>>,
}

impl Picture {
    /// The mover's lead from `heaps` in Scoring Nim at each bonus, with the breakpoints and a best
    /// move for each stretch.
    pub fn of_payoff(heaps: &[u64]) -> Result<Self, PlotError> {
        let stones = heaps.iter().fold(0, |sum, &heap| heap.saturating_add(sum));
        if !(1..=MOST_STONES).contains(&stones) {
            return Err(PlotError::Stones);
        }
        let function = scoring_nim::payoff_function(heaps, BUDGET)?;
        let mut stretches = stretches(heaps, stones as i64 + 1)?;
        let corners = function.breakpoints();
        let changes = stretches[1..].iter().map(|stretch| stretch.from);
        let changes = changes.chain(corners.iter().map(|corner| corner.bonus as i64));
        let reach = changes.map(i64::abs).max().unwrap_or(0) + MARGIN;
        let last = stretches.len() - 1;
        (stretches[0].from, stretches[last].to) = (-reach, reach);

        let payoff = |bonus: i64| function.at(bonus).numerator();
        let point = |bonus: i64| (bonus as f64, payoff(bonus) as f64);
        let (mut layers, mut known) = (Vec::new(), Vec::new());
        for (index, Stretch { from, to, moves }) in stretches.iter().enumerate() {
            let name = tuple(&moves[0]);
            if !known.contains(&name) {
                known.push(name.clone());
            }
            let kind = known.iter().take_while(|other| **other != name).count();
            let label = match (index == 0, index == last) {
                (true, true) => format!("any N: move to {name}"),
                (true, false) => format!("N ≤ {to}: move to {name}"),
                (false, true) => format!("N ≥ {from}: move to {name}"),
                (false, false) => format!("{from} ≤ N ≤ {to}: move to {name}"),
            };
            let span = Mark::Span {
                from: *from as f64,
                to: *to as f64,
                name,
            };
            let lines = (*from..*to).map(|bonus| [point(bonus), point(bonus + 1)]);
            let ink = ink::KINDS[kind % ink::KINDS.len()];
            layers.extend(
                [span, Mark::Lines(lines.collect())].map(|mark| Layer::new(mark, ink, &label)),
            );
        }
        let rings: Vec<_> = corners
            .iter()
            .map(|corner| point(corner.bonus as i64))
            .collect();
        if !rings.is_empty() {
            layers.push(Layer::new(Mark::Rings(rings), ink::GREY, "breakpoint"));
        }
        let bonuses: Vec<_> = corners
            .iter()
            .map(|corner| corner.bonus.to_string())
            .collect();
        let note = match &bonuses[..] {
            [] => "No breakpoints.".to_owned(),
            [first, .., last] if bonuses.len() > 16 => {
                format!("{} breakpoints, from N = {first} to {last}.", bonuses.len())
            }
            all => format!("Breakpoints at N = {}.", all.join(", ")),
        };
        Ok(Self {
            title: format!("Scoring Nim from {}", tuple(heaps)),
            notes: vec![note],
            panels: vec![Panel {
                caption: None,
                is_square: false,
                x: Axis::over("bonus N", [-reach, reach].map(i128::from)),
                y: Axis::over("the mover's final lead", (-reach..=reach).map(payoff)),
                layers,
            }],
        })
    }
}

/// The fewest stretches from `-reach` to `reach` on each of which one move is best throughout.
///
/// The payoffs of two moves cross only at whole bonuses, so each half-way point speaks for a unit.
fn stretches(heaps: &[u64], reach: i64) -> Result<Vec<Stretch>, PlotError> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let after = scoring_nim::payoff_functions_after_moves(heaps, BUDGET)?;
    for from in -reach..reach {
        let middle = Fraction::new((2 * from + 1).into(), 2).expect("the bonus is small");
        // What a move leaves to the opponent, in halves: stones, and the opponent's payoff.
        let cost = |(next, function): &(Vec<u64>, PayoffFunction)| {
            2 * i128::from(next.iter().sum::<u64>()) + function.at(middle).numerator()
        };
        let least = after.iter().map(cost).min();
        let best = after.iter().filter(|option| Some(cost(option)) == least);
        let moves = Vec::from_iter(best.map(|(next, _)| next.clone()));
        let is_best = |next: &Vec<u64>| moves.contains(next);
        match stretches.last_mut() {
            Some(last) if last.moves.iter().any(is_best) => {
                last.moves.retain(is_best);
                last.to += 1;
            }
            _ => stretches.push(Stretch {
                from,
                to: from + 1,
                moves,
            }),
        }
    }
    Ok(stretches)
}
