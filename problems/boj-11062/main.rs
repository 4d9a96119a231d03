use proconio::input;
use snippets::games::row_ends;

fn main() {
    input! { rows: [[i64]] }
    for row in rows {
        let (first, _) = row_ends::scores(&row);
        println!("{first}");
    }
}
