//! The course itself: every problem has its lesson.

use course::{Lesson, TOPICS};
use problem::{Role, Workspace};

use crate::support::checkout;

#[test]
fn every_problem_has_a_known_topic_a_task_hints_and_a_generator() {
    let models = course::in_learning_order(&Workspace::around(checkout()).unwrap()).unwrap();
    assert!(models.len() >= 75);
    for model in models {
        let (id, Lesson { task, hints }) = (&model.id, Lesson::of(&model).unwrap());
        assert!(TOPICS.contains(&&*model.settings.topics[0]), "{id}");
        assert!(task.contains("## Task") && !task.contains("Hint"), "{id}");
        assert!((2..=3).contains(&hints.len()), "{id}");
        assert!(model.has(Role::Generator), "{id}");
    }
}
