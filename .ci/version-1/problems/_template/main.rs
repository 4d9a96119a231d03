// My template, for {{id}}.
fn main() {}
