//! Stands in for `snippets` when a `rules.rs` is compiled, so that `nimkit` can ask about its game.
//!
//! It is the workspace's own `snippets` in all but the surveys. These print the same tables, unless
//! the program's arguments hold a [question](wire::Question): then they answer that. So a `rules.rs`
//! needs no change, and neither does its workspace.
//!
//! That workspace may be as old as release 0.1.0, so use nothing newer of `snippets` here.

pub use snippets::*;

pub mod wire;

mod answer;
mod arguments;
mod folder;
mod forms;
mod graph;
mod printing;
mod rules;
mod survey;

/// The solvers of `snippets`, with surveys that answer questions.
pub mod solve {
    pub use snippets::solve::*;

    macro_rules! form {
        ($module:ident, $form:ident) => {
            /// As in `snippets`.
            pub mod $module {
                pub use snippets::solve::survey::*;

                pub use crate::arguments::Arguments;

                /// What the rules write into.
                pub type Moves<'a, P> = crate::survey::Moves<'a, crate::forms::$form, P>;
                /// A game to tabulate.
                pub type Survey<F> = crate::survey::Survey<crate::forms::$form, F>;
            }
        };
    }

    form!(survey, Plain);
    form!(cyclic_survey, Cyclic);
    form!(scored_survey, Scored);
    form!(partisan_survey, Partisan);
}
