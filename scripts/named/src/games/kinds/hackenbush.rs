//! Green Hackenbush.

use snippets::games::graph::Graph;
use snippets::games::hackenbush;
use snippets::{Grundy, Play};

use super::nim::values_reason;
use crate::games::Word;
use crate::games::name::{Entry, built};
use crate::games::notation::edges::{self, Edge};
use crate::games::rules::{Notation, Read, Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "hackenbush",
    position: "edges (0-1 1-2), where the ground is 0",
    rule: "cut an edge; whatever loses its path to the ground falls",
    example: "hackenbush 0-1 1-2 2-3 3-1 0-4",
    build: |_| built(Hackenbush),
}];

struct Hackenbush;

/// The edges that stand.
type Bush = Vec<Edge>;

impl Rules for Hackenbush {
    type State = Bush;

    fn moves(&self, bush: &Bush, visit: &mut dyn FnMut(Bush)) {
        hackenbush::moves(bush, |next| visit(next.to_vec()));
    }

    fn best_move(&self, bush: &Bush, play: Play, budget: u64) -> Solved<Option<Bush>> {
        Ok(hackenbush::winning_move(bush, play, budget)?)
    }

    fn best_moves(&self, bush: &Bush, play: Play, budget: u64) -> Solved<Vec<Bush>> {
        Ok(hackenbush::winning_moves(bush, play, budget)?)
    }

    fn grundy(&self, bush: &Bush, _: u64) -> Option<Grundy> {
        Some(hackenbush::grundy(bush))
    }

    fn reason(&self, bush: &Bush, play: Play, budget: u64) -> Option<String> {
        let value = values_reason([self.grundy(bush, budget)], play)?;
        (play == Play::Normal).then(|| format!("with each cycle fused into loops, {value}"))
    }
}

impl Notation for Hackenbush {
    fn read(&self, words: &[&str]) -> Read<Bush> {
        Ok(hackenbush::standing(edges::read(words)?.edges()))
    }

    fn write(&self, bush: &Bush) -> Vec<Word> {
        edges::write(&Graph::new(bush.iter().copied(), []))
    }

    fn draw(&self, bush: &Bush) -> Vec<String> {
        let graph = Graph::new(bush.iter().copied(), [0]);
        let mut lines = edges::draw(&edges::neighbours(&graph, false), "--");
        lines[0] += "  (the ground)";
        lines
    }

    fn read_move(&self, bush: &Bush, text: &str) -> Read<Bush> {
        match edges::read_edges(text)?[..] {
            [edge] => Ok(hackenbush::cut(bush, edges::find(bush, edge)?)),
            _ => Err("name one edge".to_owned()),
        }
    }

    fn write_move(&self, from: &Bush, to: &Bush) -> String {
        // Of the edges that are gone, only the one that was cut still has an end on the bush.
        let standing = Graph::new(to.iter().copied(), [0]);
        let stands = |end| standing.vertices().binary_search(end).is_ok();
        let gone = edges::missing(from, to);
        let cut = gone.iter().find(|(a, b)| stands(a) || stands(b));
        format!("cut {}", edges::name(*cut.expect("a move cuts an edge")))
    }

    fn move_help(&self, _: &Bush) -> &'static str {
        "`0-1` cuts that edge"
    }

    fn size(&self, bush: &Bush) -> u128 {
        bush.len() as u128
    }

    fn move_cost(&self, bush: &Bush) -> u64 {
        edges::move_cost(bush.len(), bush.len())
    }
}
