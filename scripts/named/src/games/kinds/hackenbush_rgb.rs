//! Red-blue-green Hackenbush.

use std::collections::BTreeSet;

use snippets::Side;
use snippets::game::Flow;
use snippets::games::hackenbush_rgb::{self, Colour, Edge, RgbHackenbush};
use snippets::partisan::{Budget, PartisanGame, Value};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::{Read, Solved};
use crate::games::notation::edges;
use crate::games::notation::text::{MOST_WORDS, Word, shortened};
use crate::games::partisan::{InTurns, Partisan, Table};
use crate::games::scene::{Drawing, Ink, Layout, Link, Scene, Target};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "hackenbush:rgb",
    position: "stalks of B, R and G from the ground up (BRG), or edges (0-1:B 1-2:G) where the ground is 0",
    rule: "cut an edge (Left blue, Right red, either green); whatever loses its path to the ground falls",
    example: "hackenbush:rgb BRB GR",
    abilities: Abilities::PARTISAN,
    build: |_| built(InTurns(Bushes(Table::new(RgbHackenbush)))),
}];

struct Bushes(Table<RgbHackenbush>);

/// The books also write L for bLue, and E for grEen.
fn colour(letter: char) -> Option<Colour> {
    match letter.to_ascii_uppercase() {
        'B' | 'L' => Some(Colour::Blue),
        'R' => Some(Colour::Red),
        'G' | 'E' => Some(Colour::Green),
        _ => None,
    }
}

fn name(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "blue",
        Colour::Red => "red",
        Colour::Green => "green",
    }
}

fn initial(colour: Colour) -> String {
    name(colour)[..1].to_uppercase()
}

fn edge(word: &str) -> Option<Edge> {
    let (ends, letters) = word.split_once(':')?;
    let ((a, b), colour) = (edges::edge(ends)?, colour(letters.chars().next()?)?);
    let is_colour = letters.len() == 1 || letters.eq_ignore_ascii_case(name(colour));
    is_colour.then_some((a, b, colour))
}

/// The stalks that read as just these edges, if there are such.
fn as_stalks(edges: &[Edge]) -> Option<Vec<String>> {
    let mut stalks = Vec::<String>::new();
    for (index, &(foot, top, colour)) in edges.iter().enumerate() {
        if top != index + 1 || foot != 0 && foot != index {
            return None;
        } else if foot == 0 {
            stalks.push(String::new());
        }
        *stalks.last_mut()? += &initial(colour);
    }
    Some(stalks)
}

impl Partisan for Bushes {
    type Position = Vec<Edge>;

    fn moves(&self, mover: Side, from: &Vec<Edge>, visit: impl FnMut(Vec<Edge>) -> Flow) -> Flow {
        RgbHackenbush.moves(mover, from, visit)
    }

    fn value(&self, edges: &Vec<Edge>, budget: &mut Budget) -> Solved<Value> {
        self.0.value(edges, budget)
    }

    /// The vertices of stalks are numbered on from the highest that an edge names.
    fn read(&self, words: &[&str]) -> Read<Vec<Edge>> {
        let mut edges = Vec::from_iter(words.iter().copied().filter_map(edge));
        let mut highest = edges.iter().map(|&(a, b, _)| a.max(b)).max().unwrap_or(0);
        for word in words.iter().filter(|word| edge(word).is_none()) {
            let stalk = word.chars().map(colour).collect::<Option<Vec<_>>>();
            let stalk = stalk
                .ok_or_else(|| format!("{word:?} is neither a stalk nor an edge with a colour"))?;
            let mut foot = 0;
            for colour in stalk {
                highest = highest
                    .checked_add(1)
                    .ok_or("the vertices' numbers are too high")?;
                edges.push((std::mem::replace(&mut foot, highest), highest, colour));
            }
        }
        if edges.len() > MOST_WORDS {
            return Err(format!("the limit is {MOST_WORDS} edges"));
        }
        Ok(hackenbush_rgb::standing(&edges))
    }

    fn write(&self, edges: &Vec<Edge>) -> Vec<Word> {
        let word = |&(a, b, colour): &Edge| format!("{a}-{b}:{}", initial(colour));
        let words = as_stalks(edges).unwrap_or_else(|| edges.iter().map(word).collect());
        words.into_iter().map(Word::Text).collect()
    }

    /// A line for each run of edges that follow one another.
    fn draw(&self, edges: &Vec<Edge>) -> Vec<String> {
        const MOST_IN_A_LINE: usize = 8;
        let line = |run: &[Edge]| {
            let steps = run
                .iter()
                .map(|&(_, to, colour)| format!(" -{}- {to}", initial(colour)));
            format!("{}{}", run[0].0, String::from_iter(steps))
        };
        let runs = edges.chunk_by(|lower, upper| lower.1 == upper.0);
        let lines = Vec::from_iter(runs.flat_map(|run| run.chunks(MOST_IN_A_LINE)).map(line));
        shortened(lines.into_iter())
    }

    fn scene(&self, edges: &Vec<Edge>) -> Option<Scene> {
        let link = |&(a, b, colour): &Edge| Link {
            ink: Some(match colour {
                Colour::Blue => Ink::B,
                Colour::Red => Ink::R,
                Colour::Green => Ink::G,
            }),
            ..Link::plain((a, b))
        };
        Drawing::new(edges.iter().map(link), &[0], Layout::Grounded, Target::Edge).scene()
    }

    fn read_move(&self, mover: Side, from: &Vec<Edge>, text: &str) -> Read<Vec<Edge>> {
        let (ends, letters) = text.split_once(':').unwrap_or((text, ""));
        let [(a, b)] = edges::read_edges(ends)?[..] else {
            return Err("name one edge".to_owned());
        };
        let wanted = letters.trim().chars().next().map(colour);
        let fits = |&(_, &(x, y, colour)): &(usize, &Edge)| {
            [(a, b), (b, a)].contains(&(x, y)) && wanted.is_none_or(|wanted| wanted == Some(colour))
        };
        let named = Vec::from_iter(from.iter().enumerate().filter(fits));
        let own = Vec::from_iter(named.iter().filter(|(_, edge)| edge.2.is_for(mover)));
        match (named.first(), own.first()) {
            (None, _) => Err(format!("there is no such edge {a}-{b}")),
            (Some((_, edge)), None) => {
                Err(format!("{mover:?} may not cut a {} edge", name(edge.2)))
            }
            (_, Some((_, first))) if own.iter().any(|(_, other)| other.2 != first.2) => {
                Err(format!("say which colour, as in {a}-{b}:G"))
            }
            (_, Some(&&(index, _))) => Ok(hackenbush_rgb::cut(from, index)),
        }
    }

    fn write_move(&self, _: Side, from: &Vec<Edge>, to: &Vec<Edge>) -> String {
        // Of the edges that are gone, only the one that was cut still has an end on the bush.
        let standing = BTreeSet::from_iter(to.iter().flat_map(|&(a, b, _)| [a, b]).chain([0]));
        let mut kept = to.iter().peekable();
        let mut gone = from.iter().filter(|edge| kept.next_if_eq(edge).is_none());
        let cut = gone.find(|(a, b, _)| standing.contains(a) || standing.contains(b));
        let &(a, b, colour) = cut.expect("a move cuts an edge");
        format!("cut {a}-{b}:{}", initial(colour))
    }

    fn move_help(&self, _: &Vec<Edge>) -> &'static str {
        "`0-1` cuts that edge"
    }

    fn size(&self, edges: &Vec<Edge>) -> u128 {
        edges.len() as u128
    }

    fn move_cost(&self, edges: &Vec<Edge>) -> u64 {
        edges::move_cost(edges.len(), edges.len())
    }
}
