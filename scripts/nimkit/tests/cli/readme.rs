//! The READMEs and the manual say what the commands really print.

use crate::support::Sandbox;
use crate::transcript::{blocks, follow, read};

#[test]
fn the_readme_is_true() {
    assert!(follow("README.md", &Sandbox::tested_workspace()) > 0);
    let readme = read("README.md");
    let solution = blocks(&readme).find(|block| block.language == "rust");
    assert_eq!(solution.unwrap().text, read("problems/boj-4342/main.rs"));
}

#[test]
fn the_korean_readme_has_the_same_code_and_transcripts() {
    let [english, korean] = ["README.md", "README.ko.md"].map(read);
    // The comments in a block of `sh` are translated.
    let code = |page| Vec::from_iter(blocks(page).filter(|block| block.language != "sh"));
    assert_eq!(code(&korean), code(&english));
}

#[test]
fn the_guide_can_be_followed() {
    let sandbox = Sandbox::built_workspace();
    sandbox.copy_from_checkout("problems/boj-11868");
    assert!(follow("docs/guide.md", &sandbox) > 0);

    // The reader pastes the function that `explore` printed beside the `main` that follows it.
    let guide = read("docs/guide.md");
    let mut blocks = blocks(&guide);
    let function = blocks.find_map(|block| Some(&block.text[block.text.find("fn grundy")?..]));
    let solution = [function.unwrap(), blocks.next().unwrap().text].concat();
    sandbox.write("problems/coins/main.rs", solution);
    // Play from (1, 2), from (2, 2) and from (1, 10^18) lasts exactly one move.
    sandbox.add_case("coins", "1", "2\n1 2\n2 2\n", "Second\n");
    sandbox.add_case("coins", "2", "1\n1 1000000000000000000\n", "First\n");
    sandbox.nimkit(&["test", "coins"]).exits(0);

    let json = sandbox.nimkit(&["explore", "coins", "--json"]).json();
    assert!(json["found"] == true && json["outcomes_only"] == false);
    assert!(json["rust"].as_str().unwrap().contains(function.unwrap()));
}

#[test]
fn the_pages_on_games_are_true() {
    for page in ["solve", "partisan", "tables", "lab"] {
        assert!(follow(&format!("docs/{page}.md"), &Sandbox::empty()) > 0);
    }
}
