//! The games: each file has the names, the rules and the notation of one, or of one family.

mod board;
mod building;
mod chomp;
mod circular;
mod coins;
mod counting;
mod euclid;
mod fibonacci;
mod graph;
mod graph_token;
mod greedy;
mod hackenbush;
mod lasker;
mod moore;
mod nim;
mod ring;
mod scoring;
mod staircase;
mod tabled;
mod wythoff;

pub use tabled::TableRules;

/// In the order of `nimkit solve --help`.
pub(super) const ENTRIES: &[&[super::Entry]] = &[
    nim::ENTRIES,
    greedy::ENTRIES,
    moore::ENTRIES,
    lasker::ENTRIES,
    wythoff::ENTRIES,
    scoring::ENTRIES,
    tabled::ENTRIES,
    counting::ENTRIES,
    ring::ENTRIES,
    circular::ENTRIES,
    building::ENTRIES,
    euclid::ENTRIES,
    fibonacci::ENTRIES,
    staircase::ENTRIES,
    board::ENTRIES,
    graph::ENTRIES,
    graph_token::ENTRIES,
    hackenbush::ENTRIES,
    chomp::ENTRIES,
    coins::ENTRIES,
];
