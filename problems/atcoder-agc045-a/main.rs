use proconio::{input, marker::Chars};
use snippets::math::XorBasis;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, numbers: [u64; n], players: Chars }
        let mut mendable = XorBasis::new();
        let mut rounds = numbers.into_iter().zip(players).rev();
        let is_spoilt = rounds.any(|(number, player)| mendable.insert(number) && player == '1');
        println!("{}", u8::from(is_spoilt));
    }
}
