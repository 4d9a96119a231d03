//! What a newcomer waits for. The rows come from a script, which needs none of the peers built.

use std::process::Command;

use crate::frame::Bench;

/// The release that the first builds are held against.
const BASELINE: &str = "852a6f7";

pub fn beside_the_baseline(bench: &mut Bench) {
    if bench.wants("first-builds") {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/first-builds");
        let output = Command::new(script).args([BASELINE, "HEAD"]).output();
        let output = output.expect("the script starts");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{errors}");
        bench.add_table(String::from_utf8_lossy(&output.stdout).into_owned());
    }
}
