//! The `rules.rs` that a problem starts from.

use problem::PositionKind::{Heap, List, Pair};
use problem::RulesForm::{Cycles, Partisan, Plain, Scores};
use problem::RulesTemplate;

#[test]
fn rules_have_no_hole_left_and_use_the_rows_that_they_define() {
    for position in [Heap, Pair, List] {
        for form in [Plain, Cycles, Scores, Partisan] {
            let template = RulesTemplate {
                position,
                ..RulesTemplate::default()
            };
            let source = template.source_in(form);
            assert!(!source.contains('@'), "{source}");
            let (defines, uses) = (source.contains("let rows"), source.contains("rows()"));
            assert_eq!(defines, uses, "{source}");
        }
    }
}
