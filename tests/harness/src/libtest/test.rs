//! A test, and how it ends.

use std::error::Error;
use std::iter;

pub(crate) struct Test {
    pub(super) name: String,
    /// Why it is run only on request.
    pub(super) ignored: Option<String>,
    /// Gives the output of a test that passes.
    pub(super) run: Box<dyn Fn() -> Result<String, Failure> + Sync>,
}

impl Test {
    pub(crate) fn new(
        name: String,
        run: impl Fn() -> Result<String, Failure> + Sync + 'static,
    ) -> Self {
        Self {
            name,
            ignored: None,
            run: Box::new(run),
        }
    }

    pub(crate) fn ignored(self, reason: String) -> Self {
        Self {
            ignored: Some(reason),
            ..self
        }
    }
}

/// What to tell the user.
#[derive(Clone, Debug)]
pub(crate) struct Failure(pub(crate) String);

impl<E: Into<Box<dyn Error>>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        let causes = iter::successors(Some(&*error), |&error| error.source());
        Self(Vec::from_iter(causes.map(ToString::to_string)).join(": "))
    }
}

pub(super) enum Outcome {
    /// With its output.
    Passed(String),
    Failed(Failure),
    /// With the reason.
    Ignored(String),
}

pub(super) struct Ended<'a> {
    pub(super) name: &'a str,
    pub(super) outcome: Outcome,
}
