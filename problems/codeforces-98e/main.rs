use proconio::input;
use snippets::solve::mixed_value;

fn main() {
    input! { m: usize, n: usize }
    // The mover's chance for each size of the mover's hand, with `total` cards in both hands.
    let mut chances = vec![1.0];
    for total in 1..=m + n {
        let chance = |mine: usize| {
            let theirs = total - mine;
            let miss = 1.0 / (theirs + 1) as f64;
            if mine == 0 || theirs == 0 {
                return miss;
            }
            let hit = (1.0 - miss) * (1.0 - chances[theirs - 1]);
            mixed_value([[hit, hit + miss], [1.0, 1.0 - chances[theirs]]])
        };
        chances = (0..=total).map(chance).collect();
    }
    println!("{:.12} {:.12}", chances[m], 1.0 - chances[m]);
}
