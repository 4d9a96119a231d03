//! Running the `nimkit` command of this checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Release builds of `nimkit` and of BOJ 4342, in the checkout.
pub struct Tools {
    pub root: PathBuf,
}

impl Tools {
    pub fn build() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        succeed(
            Command::new("cargo")
                .args(["nimkit", "test", "boj-4342"])
                .current_dir(&root),
        );
        Self { root }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join("target/release").join(name)
    }

    pub fn nimkit(&self) -> Command {
        let mut command = Command::new(self.path("nimkit"));
        command.current_dir(&self.root);
        command
    }
}

/// A command that fails has measured nothing.
pub fn succeed(command: &mut Command) {
    let output = command
        .stdout(Stdio::null())
        .output()
        .expect("the program starts");
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
}

pub fn write(dir: &Path, name: &str, text: &str) {
    fs::write(dir.join(name), text).expect("the temporary folder can be written");
}
