//! The course, the games and the lab as a page, served on loopback.
//!
//! The page is the plain modules in `page/`. It posts each question to `/api` as JSON, and the server
//! keeps nothing between two of them. What is quick and bounded is answered in place. Anything that
//! searches or compiles is a job, which runs in a child process under limits: see [`work()`].

mod api;
mod assets;
mod automaton;
mod course;
mod guard;
mod http;
mod jobs;
mod markdown;
mod work;

use judge::Program;
use problem::Workspace;

pub use http::Server;
pub use work::{ReadGame, work};

/// What the server shows, and how it gets work done.
#[derive(Debug)]
pub struct Site {
    /// The manual and the course as they were released, by their paths in a workspace.
    pub files: &'static [(&'static str, &'static [u8])],
    /// Where progress, attempts and the user's own rules are.
    pub workspace: Option<Workspace>,
    /// A program that calls [`work()`].
    pub worker: Program,
}

impl Site {
    fn file(&self, path: &str) -> Option<String> {
        let (_, bytes) = self.files.iter().find(|(name, _)| *name == path)?;
        Some(text_of(bytes))
    }
}

/// The text of a file however it was saved.
fn text_of(saved: &[u8]) -> String {
    String::from_utf8_lossy(&judge::text::clean(saved)).into()
}
