//! Model answers, and attempts at them.

use crate::{Error, Problem, Workspace};

/// What an attempt's id has after that of its model answer.
pub(crate) const SUFFIX: &str = "-try";

impl Problem {
    /// Whether it is a problem of the course, solved already. Those have a `difficulty`.
    pub fn is_model(&self) -> bool {
        self.settings.difficulty.is_some() && !self.id.ends_with(SUFFIX)
    }

    /// The id of an attempt at it.
    pub fn attempt_id(&self) -> String {
        format!("{}{SUFFIX}", self.id)
    }
}

impl Workspace {
    /// The model answer that the problem `id` is an attempt at, if it is one.
    pub fn model_of(&self, id: &str) -> Result<Option<Problem>, Error> {
        let Some(id) = id.strip_suffix(SUFFIX) else {
            return Ok(None);
        };
        Ok(self.exactly(id)?.filter(Problem::is_model))
    }
}
