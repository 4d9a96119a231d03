//! docs/course.md against the problems of this repository.

use std::fs;
use std::path::Path;

use problem::Workspace;

#[test]
fn the_manual_lists_every_problem_under_its_topic_in_learning_order() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = fs::read_to_string(root.join("docs/course.md")).unwrap();
    let mut listed = Vec::new();
    for section in manual.split("\n## ").skip(1) {
        let topic = section.split('`').nth(1).unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| ["));
        listed.extend(rows.map(|row| format!("{topic}: {row}")));
    }

    let models = course::in_learning_order(&Workspace::around(&root).unwrap()).unwrap();
    assert!(!models.is_empty());
    for (index, model) in models.iter().enumerate() {
        let (id, settings) = (&model.id, &model.settings);
        let (topic, title) = (&settings.topics[0], settings.title.as_ref().unwrap());
        let difficulty = settings.difficulty.unwrap();
        let row =
            format!("{topic}: | [{id}](../problems/{id}/README.md) | {title} | {difficulty} |");
        assert_eq!(listed.get(index), Some(&row));
        for file in ["README.md", "gen.rs", "brute.rs"] {
            assert!(
                root.join("problems").join(id).join(file).exists(),
                "{id} has no {file}"
            );
        }
    }
    assert_eq!(listed[models.len()..], [""; 0], "rows with no problem");
}
