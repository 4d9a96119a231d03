use std::hint::black_box;

use snippets::io::{with_big_stack, with_stack};

fn depth(n: u64) -> u64 {
    n.checked_sub(1).map_or(0, |n| black_box(depth(n)) + 1)
}

#[test]
fn deep_recursion_fits() {
    assert_eq!(with_big_stack(|| depth(300_000)), 300_000);
}

#[test]
fn a_refused_size_is_halved() {
    assert_eq!(with_stack(usize::MAX / 1024, || depth(10)), 10);
}

#[test]
#[should_panic(expected = "a fault in the work")]
fn a_panic_reaches_the_caller() {
    with_big_stack(|| panic!("a fault in the work"));
}
