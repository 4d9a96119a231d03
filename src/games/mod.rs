//! One module for each game: its rules and its fast solution.
//!
//! The modules use the same names for the same things:
//!
//! | Function | Gives |
//! |---|---|
//! | `moves(position, \|next\| ...)` | the rules: each position that one move reaches |
//! | `outcome`, `misere_outcome` | who wins in normal and in misere play |
//! | `grundy` | the Grundy value, where the game has one |
//! | `winning_move(position, play)` | a move that leaves the opponent lost |
//! | `winning_moves(position, play)` | all of them, where there can be several |
//! | `best_move`, `best_moves` | their twins in the games with a score |
//!
//! Each module opens with an example. In a cost such as O(n), n is the size of the position: the
//! number of its heaps, its cells, or its vertices and edges. A function takes every value of its
//! types that memory allows, unless it or its module names a limit or a panic.
//!
//! A function that may have to search takes a `budget` last: about how many moves it may try, each
//! of which costs time and memory by the size of the position. Past it, the answer is a
//! [`SolveError`](crate::solve::SolveError). Where a formula answers, a budget of 0 will do.
//!
//! Each game also has a type, such as [`nim::Nim`], that is a [`Game`](crate::game::Game), for code
//! that works on any game. In [`domineering`], [`toads_and_frogs`], [`clobber`], [`cutcake`] and
//! [`hackenbush_rgb`] the players' moves differ, so the type is a
//! [`PartisanGame`](crate::partisan::PartisanGame), and the function to call is `value`.

// These modules name `crate::game::Game` in full. Were it imported, a bundle would have to keep
// its `outcome`, and so the search, for every `.outcome()` in the module.

pub mod board;
pub mod building;
pub mod candy;
pub mod chomp;
pub mod circular;
pub mod clobber;
pub mod coins;
pub mod counting;
pub mod cutcake;
pub mod domineering;
pub mod euclid;
pub mod euclid_equal;
pub mod fibonacci_nim;
pub mod graph;
pub mod graph_arc;
pub mod graph_connected;
pub mod graph_edge;
pub mod graph_node;
pub mod graph_token;
pub mod greedy;
pub mod grid;
pub mod grundy;
pub mod hackenbush;
pub mod hackenbush_rgb;
pub mod k_fibonacci_nim;
pub mod lasker;
pub mod moore;
pub mod nim;
pub mod nim_counts;
pub mod octal;
pub mod poset;
pub mod ring;
pub mod row_ends;
pub mod scoring_nim;
pub mod staircase;
pub mod subtraction;
pub mod toads_and_frogs;
pub mod turning_corners;
pub mod ulam_warburton;
pub mod wythoff;
pub mod wythoff_heaps;

mod circular_table;
mod fraction;
mod scoring_leads;
mod scoring_table;
mod subtraction_small;
