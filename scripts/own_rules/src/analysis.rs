//! Solves a whole [`Graph`], in the way that its form calls for.

use std::cell::OnceCell;

use named::appraisal::MOST_STEPS;
use probe::wire::Form;
use snippets::math::mex;
use snippets::partisan::{Budget, Value};
use snippets::solve::{Retrograde, SolveError};
use snippets::{Grundy, Outcome, Play};

use crate::graph::{Graph, Move, Node};

/// What is known of each node.
pub(crate) enum Analysis {
    Plain {
        values: Vec<Grundy>,
        /// Who wins misere play, unless play can leave several parts.
        misere: Vec<Option<Outcome>>,
    },
    /// Normal and misere play, each solved when it is first asked for.
    Cyclic([OnceCell<Retrograde>; 2]),
    Scored {
        leads: Vec<i64>,
    },
    /// The values as far as they are within the limits, and the limit that ended them.
    Partisan {
        values: Vec<Option<Value>>,
        failure: Option<SolveError>,
    },
}

/// Why a graph has no analysis.
pub(crate) enum Unsolvable {
    CycleThrough(Node),
    LeadOverflowsAt(Node),
}

impl Analysis {
    pub(crate) fn of(graph: &Graph, form: Form) -> Result<Self, Unsolvable> {
        let order = || graph.ends_first().map_err(Unsolvable::CycleThrough);
        match form {
            Form::Plain => Ok(plain(graph, &order()?)),
            Form::Cyclic => Ok(Self::Cyclic(Default::default())),
            Form::Scored => scored(graph, &order()?),
            Form::Partisan => Ok(partisan(graph, &order()?)),
        }
    }
}

pub(crate) fn retrograde(graph: &Graph, play: Play) -> Retrograde {
    let edges = graph.nodes().flat_map(|from| {
        let edge = move |one: Move| (from as usize, one.next() as usize);
        graph.moves(from).map(edge)
    });
    Retrograde::from_edges(play, graph.nodes().len(), edges)
}

/// The value of what a move leaves.
pub(crate) fn value_after(one: Move, values: &[Grundy]) -> Grundy {
    one.parts().map(|part| values[part as usize]).sum()
}

/// The mover's final lead with a move.
pub(crate) fn lead_after(one: Move, leads: &[i64]) -> i128 {
    i128::from(one.points) - i128::from(leads[one.next() as usize])
}

fn plain(graph: &Graph, order: &[Node]) -> Analysis {
    let (mut values, mut misere) = (vec![Grundy::ZERO; order.len()], vec![None; order.len()]);
    for &node in order {
        let options = graph.moves(node).map(|one| value_after(one, &values).0);
        values[node as usize] = Grundy(mex(options));
        misere[node as usize] = misere_outcome(graph, node, &misere);
    }
    Analysis::Plain { values, misere }
}

fn misere_outcome(graph: &Graph, node: Node, known: &[Option<Outcome>]) -> Option<Outcome> {
    let mut outcome = Some(Outcome::win_if(!graph.has_moves(node)));
    for one in graph.moves(node) {
        let mut alive = one.parts().filter(|&part| graph.has_moves(part));
        let after = match (alive.next(), alive.next()) {
            (None, _) => Some(Outcome::Win),
            (Some(only), None) => known[only as usize],
            (Some(_), Some(_)) => None,
        };
        match after {
            Some(Outcome::Loss) => return Some(Outcome::Win),
            Some(Outcome::Win) => {}
            None => outcome = None,
        }
    }
    outcome
}

fn scored(graph: &Graph, order: &[Node]) -> Result<Analysis, Unsolvable> {
    let mut leads = vec![0; order.len()];
    for &node in order {
        let best = graph.moves(node).map(|one| lead_after(one, &leads)).max();
        let lead = i64::try_from(best.unwrap_or(0));
        leads[node as usize] = lead.map_err(|_| Unsolvable::LeadOverflowsAt(node))?;
    }
    Ok(Analysis::Scored { leads })
}

fn partisan(graph: &Graph, order: &[Node]) -> Analysis {
    let (mut values, mut budget) = (vec![None; order.len()], Budget::new(MOST_STEPS));
    let solve = |&node: &Node| {
        let mut options = [Vec::new(), Vec::new()];
        for one in graph.moves(node) {
            let parts = Vec::from_iter(one.parts().filter_map(|part| values[part as usize]));
            options[one.side() as usize].push(budget.total_of(&parts)?);
        }
        let [left, right] = options;
        values[node as usize] = Some(budget.value_of(left, right)?);
        Ok(())
    };
    let failure = order.iter().try_for_each(solve).err();
    Analysis::Partisan { values, failure }
}
