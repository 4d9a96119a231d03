//! The order in which the problems are best learnt.

use problem::{Problem, Workspace};

/// The topics that a problem's list can start with, in learning order.
pub const TOPICS: [&str; 15] = [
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
