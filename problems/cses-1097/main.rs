use proconio::input;
use snippets::solve::LeadTable;

fn main() {
    input! { n: usize, row: [i64; n] }
    // A position is (start, length). Each length needs only the one before, so they share slots.
    let mut table = LeadTable::new(n + 1, |&(start, _): &(usize, usize)| start);
    for length in 0..=n {
        for start in 0..n + 1 - length {
            table.solve((start, length), |moves| {
                if length > 0 {
                    moves.to((start + 1, length - 1), row[start]);
                    moves.to((start, length - 1), row[start + length - 1]);
                }
            });
        }
    }
    println!("{}", (row.iter().sum::<i64>() + table.lead((0, n))) / 2);
}
