//! The user's choices for a whole workspace, in its `nimkit.toml`.

use crate::from_table::from_table;
use crate::{CommandLine, Error, Workspace, toml_file};

/// What `nimkit.toml` says. The file and its keys are optional, and a misspelt key is an error.
#[derive(Clone, Debug, Default)]
pub struct Preferences {
    /// Opens each new solution. The files are added to its arguments.
    pub editor: Option<CommandLine>,
}

from_table!(closed Preferences { "editor" => editor, });

impl Preferences {
    /// Those of `workspace`.
    pub fn of(workspace: &Workspace) -> Result<Self, Error> {
        toml_file::read_optional(&workspace.root().join("nimkit.toml"), toml_file::parse)
    }
}
