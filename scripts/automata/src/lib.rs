//! Decides statements about natural numbers, by automata that read all the numbers' digits in step.
//!
//! A [`Formula`] may add, compare, divide by constants and, in base 2, work on bits. Its solutions are
//! then the words of an automaton (Büchi, Bruyère): a product for "and", a complement for "not", and a
//! projection for "there is".
//!
//! ```
//! use automata::{Budget, Decider, Numeration, Term, Var};
//! let (n, fives) = (Var::fresh(), Var::fresh());
//! let rest = Term::from(n) - Term::from(fives) * 5;
//! let can_pay = (rest.at_least(0) & rest.residue(3).equals(0)).for_some([fives]);
//! let budget = Budget::new(1_000_000);
//! let mut decider = Decider::new(Numeration::BINARY, &budget);
//! let least = decider.least(!can_pay & Term::from(n).at_least(5), &[(n, u64::MAX)]);
//! assert_eq!(least, Ok(Some(vec![7])));
//! ```

mod budget;
mod decide;
mod dfa;
mod evaluate;
mod learn;
mod logic;
mod machine;
mod numeration;
mod range;
mod var;

pub use budget::{Budget, GaveUp, MOST_STATES};
pub use decide::Decider;
pub use dfa::Relation;
pub use evaluate::{Assignment, Solutions};
pub use learn::{Grid, MOST_LEARNED_STATES};
pub use logic::{Formula, Function, Recursion, Term};
pub use machine::Machine;
pub use numeration::Numeration;
pub use range::{Range, Ranges};
pub use var::Var;
