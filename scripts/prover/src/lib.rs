//! Proves a formula for a game, from the Rust text of both.
//!
//! If play always ends, a function gives the Grundy values just when no move keeps its value and
//! every smaller value is reached. For rules that only add, compare and divide by constants, that is a
//! statement which [`automata`] decide.
//!
//! | Step | Module |
//! |---|---|
//! | Read the rules and the function as terms | `translate` |
//! | Check that the moves so read give the compiled program's table | `solver` |
//! | Find positions that no move leaves, and show that no number overflows there | `region` |
//! | Show that play ends | `measure` |
//! | Decide the statement | `equations`, and `window` for what no automaton computes |
//! | With no function to prove, learn one | `learn`, `printed` |

mod domain;
mod equations;
mod learn;
mod measure;
mod printed;
mod proof;
mod question;
mod region;
mod session;
mod solver;
mod translate;
mod verdict;
mod window;
mod written;

pub use domain::LARGEST;
pub use question::{Claim, Survey};
pub use verdict::{Counterexample, Findings, Learned, Obstacle, Proof, Text, Value, Verdict};

/// The name and the text of each function in a `rules.rs` that is the user's conjecture.
pub fn own_functions(source: &str) -> Vec<(&'static str, String)> {
    let text_of = |name| Some((name, translate::function_text(source, name)?));
    ["grundy", "wins"].into_iter().filter_map(text_of).collect()
}

/// Proves or refutes `claim` for the game of `survey`, or says why it can do neither.
pub fn examine(survey: &Survey, claim: Claim) -> Findings {
    /// Terms are walked by recursion, and so is the game.
    const STACK: usize = 512 << 20;
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK);
        let running = thread.spawn_scoped(scope, || proof::examine(survey, claim));
        let findings = running.ok().and_then(|running| running.join().ok());
        findings.unwrap_or_else(|| Verdict::Undecided("the prover failed".into()).into())
    })
}
