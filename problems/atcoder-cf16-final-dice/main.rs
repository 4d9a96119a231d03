use proconio::input;
use snippets::solve::MatrixGame;

fn main() {
    input! { first: [f64; 6], second: [f64; 6] }
    let chance = |die: &[f64], faces: u32| {
        let chosen = (0..6).filter(|face| faces >> face & 1 == 1);
        chosen.map(|face| die[face]).sum::<f64>() / 100.0
    };
    // A plan is the set of faces on which the guesser names the first die.
    let plans = (0..64).map(|plan| [chance(&first, plan), chance(&second, !plan)]);
    println!("{:.12}", MatrixGame::new(plans).value);
}
