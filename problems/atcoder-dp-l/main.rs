use proconio::input;
use snippets::games::row_ends;

fn main() {
    input! { row: [i64] }
    println!("{}", row_ends::lead(&row));
}
