//! The games: each file has the names, the reasons and the notation of one, or of one family.

use super::entry::Entry;

mod board;
mod building;
mod chomp;
mod circular;
mod coins;
mod counting;
mod cutcake;
mod euclid;
mod fibonacci;
mod graph;
mod graph_token;
mod greedy;
mod hackenbush;
mod hackenbush_rgb;
mod lasker;
mod moore;
mod nim;
mod on_squares;
mod ring;
mod row_ends;
mod scoring;
mod staircase;
mod tabled;
mod turning_corners;
mod wythoff;

/// In the order of `nimkit solve --help`.
pub(super) const ENTRIES: &[&[Entry]] = &[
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
    turning_corners::ENTRIES,
    row_ends::ENTRIES,
    on_squares::ENTRIES,
    cutcake::ENTRIES,
    hackenbush_rgb::ENTRIES,
];
