//! The order in which the problems are best learnt.

use problem::{Problem, Workspace};

/// Lists the topics once, so that no lesson's Rust is left out of the doctests.
macro_rules! topics {
    ($($topic:literal,)*) => {
        /// The topics that a problem's list can start with, in learning order. Each has a lesson,
        /// docs/lessons/TOPIC.md.
        pub const TOPICS: [&str; [$($topic),*].len()] = [$($topic),*];

        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../../docs/lessons/", $topic, ".md"))]
            const _: () = ();
        )*
    };
}

topics![
    "nim",
    "subtraction",
    "misere",
    "grundy",
    "patterns",
    "splitting",
    "staircase",
    "euclid",
    "wythoff-fibonacci",
    "scoring",
    "graphs",
    "hackenbush",
    "xor-algebra",
    "partisan",
    "other",
];

/// The topic whose lesson teaches `problem`: its first, if that is one of [`TOPICS`].
pub fn topic_of(problem: &Problem) -> Option<&'static str> {
    let first = problem.settings.topics.first()?;
    TOPICS.into_iter().find(|topic| topic == first)
}

/// The model answers by first topic, then difficulty, then id. Topics that are not in [`TOPICS`]
/// come last. A folder that cannot be read is left out.
pub fn in_learning_order(workspace: &Workspace) -> Result<Vec<Problem>, problem::Error> {
    let problems = workspace.problems()?.into_iter().flatten();
    let mut models: Vec<_> = problems.filter(Problem::is_model).collect();
    models.sort_by_cached_key(|Problem { settings, .. }| {
        let topic = settings.topics.first().cloned().unwrap_or_default();
        let rank = TOPICS.iter().position(|known| *known == topic);
        (rank.unwrap_or(TOPICS.len()), topic, settings.difficulty)
    });
    Ok(models)
}
