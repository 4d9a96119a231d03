use proconio::input;
use snippets::math::Nimber;

fn main() {
    input! { pairs: [(u64, u64)] }
    for (base, power) in pairs {
        match Nimber(power).log(Nimber(base)) {
            Some(exponent) => println!("{exponent}"),
            None => println!("-1"),
        }
    }
}
