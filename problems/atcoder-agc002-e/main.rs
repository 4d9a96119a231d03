use itertools::Itertools;
use proconio::input;
use snippets::Outcome;

fn main() {
    input! { n: usize, heaps: [usize; n] }
    let columns = heaps.into_iter().sorted().rev().collect_vec();
    // The side of the largest square that fits in the corner.
    let side = (0..n).take_while(|&index| columns[index] > index).count();
    let steps_up = columns[side - 1] - side;
    let steps_right = columns[side..]
        .iter()
        .filter(|&&height| height == side)
        .count();
    let outcome = Outcome::win_if(steps_up % 2 == 1 || steps_right % 2 == 1);
    println!("{}", outcome.pick("First", "Second"));
}
