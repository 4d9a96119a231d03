use proconio::input;
use snippets::math::{inverse_walsh_hadamard, walsh_hadamard, Mod998244353 as Mod};

fn main() {
    input! { n: u64, k: usize, sizes: [usize; k] }
    let one = Mod::new(1);
    let mut lists = vec![Mod::new(0); 1 << 16];
    sizes.iter().for_each(|&size| lists[size] = one);
    walsh_hadamard(&mut lists);
    for entry in &mut lists {
        *entry = match (*entry - one).inverse() {
            Some(inverse) => (entry.pow(n + 1) - *entry) * inverse,
            None => Mod::new(n),
        };
    }
    inverse_walsh_hadamard(&mut lists);
    println!("{}", lists[1..].iter().copied().sum::<Mod>());
}
