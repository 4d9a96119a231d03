//! Nim on a graph with a token.

use snippets::Play;
use snippets::games::graph_token::{self, Edge, Position, TokenNim};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::AnyGame;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation};
use crate::games::notation::text::{Word, move_words, not_a_move, number, shortened};
use crate::games::notation::{edges, heaps};
use crate::games::scene::{Drawing, Layout, Link, Scene, Target};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "graph:token:VERTEX",
    position: "weighted edges (0-1:3), where a weight of 1 may be left out",
    rule: "lower the weight of an edge at the token, which starts on vertex VERTEX, and cross it",
    example: "graph:token:0 0-1:3 1-2:2 2-0:1 2-3:2",
    abilities: Abilities::SHAPE,
    build: |parameters| {
        let start: usize = parameters[0]
            .parse()
            .map_err(|_| "VERTEX must be a vertex, such as 0")?;
        Ok(AnyGame::new(TokenNim, move |(edges, _)| Ok((edges, start))))
    },
}];

impl Answers for TokenNim {
    fn reason(&self, (edges, token): &Position, play: Play, _: u64) -> Option<String> {
        let needs_no_search = graph_token::outcome(edges, *token, 0).is_ok();
        let theorem = "an odd cycle is won, and a path or an even cycle when an odd number of edges \
                       leads from the token to an end, or to a lightest edge of the cycle";
        (play == Play::Normal && needs_no_search).then(|| theorem.to_owned())
    }

    fn renamed(&self, (_, token): &Position) -> Option<String> {
        Some(format!("graph:token:{token}"))
    }
}

impl Notation for TokenNim {
    fn read(&self, words: &[&str]) -> Read<Position> {
        // A lone vertex is allowed as in the other graphs, and plays no part.
        let words = words.iter().filter(|word| word.parse::<usize>().is_err());
        let edges = words.map(|word| weighted_edge(word));
        Ok((edges.collect::<Read<_>>()?, 0))
    }

    fn write(&self, (edges, _): &Position) -> Vec<Word> {
        let word = |(a, b, weight): &Edge| Word::Text(format!("{a}-{b}:{weight}"));
        edges.iter().map(word).collect()
    }

    fn draw(&self, (edges, token): &Position) -> Vec<String> {
        let end = |at: usize| {
            if at == *token {
                format!("[{at}]")
            } else {
                format!(" {at} ")
            }
        };
        let line =
            |&(a, b, weight): &Edge| format!("{}-{} {}", end(a), end(b), heaps::objects(weight));
        let token = format!("the token is on [{token}]");
        shortened(edges.iter().map(line))
            .into_iter()
            .chain([token])
            .collect()
    }

    fn scene(&self, (edges, token): &Position) -> Option<Scene> {
        let links = edges.iter().map(|&(a, b, weight)| Link {
            weight: Some(weight),
            ..Link::plain((a, b))
        });
        Drawing::new(links, &[*token], Layout::Free, Target::Edges)
            .with_token(*token)
            .scene()
    }

    fn read_move(&self, (edges, token): &Position, text: &str) -> Read<Position> {
        let words = move_words(text);
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let (["to", rest @ ..] | rest) = &words[..];
        let (beyond, weight, left) = match *rest {
            [beyond, "leaving", left] | [beyond, left] => (beyond, None, left),
            [beyond, "leaving", left, "of", weight] => (beyond, Some(number(weight)?), left),
            [beyond] => (beyond, None, "0"),
            _ => return Err(not_a_move()),
        };
        let (beyond, left) = (beyond.parse().map_err(|_| not_a_move())?, number(left)?);
        let mut next = edges.clone();
        let crossed = next.iter_mut().find(|&&mut (a, b, found)| {
            [(a, b), (b, a)].contains(&(*token, beyond))
                && found > left
                && weight.is_none_or(|weight| weight == found)
        });
        let absent = || format!("there is no edge {token}-{beyond} that can be lowered to {left}");
        crossed.ok_or_else(absent)?.2 = left;
        Ok((next, beyond))
    }

    fn write_move(&self, (from, _): &Position, (to, token): &Position) -> String {
        let lowered = from.iter().zip(to).find(|(before, after)| before != after);
        let (before, after) = lowered.expect("a move lowers an edge");
        format!("move to {token}, leaving {} of {}", after.2, before.2)
    }

    fn move_help(&self, _: &Position) -> &'static str {
        "`to 2 leaving 1` moves to vertex 2 and lowers that edge to 1, and `to 2` closes it"
    }

    fn size(&self, (edges, _): &Position) -> u128 {
        edges.iter().map(|&(.., weight)| u128::from(weight)).sum()
    }

    fn move_cost(&self, (edges, _): &Position) -> u64 {
        edges::move_cost(edges.len(), edges.len())
    }
}

fn weighted_edge(word: &str) -> Read<Edge> {
    let (ends, weight) = word.split_once(':').unwrap_or((word, "1"));
    let (a, b) = edges::edge(ends).ok_or_else(|| format!("{word:?} is no edge such as 0-1:3"))?;
    Ok((a, b, number(weight)?))
}
