//! Taking a draft into a workspace.

use problem::{Problem, Workspace};

use crate::draft::Draft;
use crate::error::Error;
use crate::folder;
use crate::manifest::{self, Adopted};
use crate::place::{self, Place};
use crate::samples::{self, Added, Sample};

/// A problem that has been taken in.
#[derive(Debug)]
pub struct Arrival {
    /// The problem, which is an attempt if a model answer has the draft's id.
    pub problem: Problem,
    /// Whether its folder was made just now.
    pub is_new: bool,
    /// What became of the samples.
    pub samples: Added,
    /// What became of the settings.
    pub settings: Adopted,
}

impl Draft {
    /// Makes the problem's folder unless it has one, and saves the samples and settings that it lacks.
    ///
    /// Where the id is that of a model answer, the problem is the attempt `ID-try`.
    pub fn add_to(
        &self,
        workspace: &Workspace,
        samples: impl IntoIterator<Item = Result<Sample, Error>>,
    ) -> Result<Arrival, Error> {
        match place::of(self, workspace)? {
            Place::Taken(problem) => self.complete(&problem, samples),
            Place::Free(id) => {
                let model = workspace.model_of(&id)?;
                let (problem, samples, settings) =
                    folder::create(workspace, &id, self, model.as_ref(), samples)?;
                Ok(Arrival {
                    problem,
                    is_new: true,
                    samples,
                    settings,
                })
            }
        }
    }

    /// The problem that [`add_to`](Self::add_to) would add to, if it has a folder already.
    pub fn find_in(&self, workspace: &Workspace) -> Result<Option<Problem>, Error> {
        Ok(match place::of(self, workspace)? {
            Place::Taken(problem) => Some(*problem),
            Place::Free(_) => None,
        })
    }

    /// Gives `problem` the samples and settings that it lacks.
    pub fn complete(
        &self,
        problem: &Problem,
        samples: impl IntoIterator<Item = Result<Sample, Error>>,
    ) -> Result<Arrival, Error> {
        folder::attach(&problem.dir, &self.attachments)?;
        let settings = manifest::complete(problem, self)?;
        let problem = Problem::load(&problem.dir)?;
        Ok(Arrival {
            samples: samples::add(&problem, samples)?,
            problem,
            is_new: false,
            settings,
        })
    }
}
