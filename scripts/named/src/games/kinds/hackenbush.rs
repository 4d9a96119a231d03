//! Green Hackenbush.

use snippets::Play;
use snippets::game::Game;
use snippets::games::graph::Graph;
use snippets::games::hackenbush::{self, Bush, Hackenbush};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation};
use crate::games::notation::edges;
use crate::games::notation::text::Word;
use crate::games::reasons::values_reason;
use crate::games::scene::{Drawing, Layout, Scene, Target};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "hackenbush",
    position: "edges (0-1 1-2), where the ground is 0 (for colours, use hackenbush:rgb)",
    rule: "cut an edge; whatever loses its path to the ground falls",
    example: "hackenbush 0-1 1-2 2-3 3-1 0-4",
    abilities: Abilities::SHAPE,
    build: |_| built(Hackenbush),
}];

impl Answers for Hackenbush {
    fn reason(&self, bush: &Bush, play: Play, budget: u64) -> Option<String> {
        let value = values_reason([self.grundy(bush, budget).ok()], play)?;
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

    fn scene(&self, bush: &Bush) -> Option<Scene> {
        let graph = Graph::new(bush.iter().copied(), [0]);
        Drawing::of_graph(&graph, Layout::Grounded, Target::Edge)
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
        let gone = Graph::new(from.iter().copied(), []).edges_missing_from(&standing);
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
