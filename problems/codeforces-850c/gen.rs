use snippets::generate::{print_line, Generator};
use snippets::solve::GrundySolver;

const MOST: u64 = 1_000_000_000;
/// The last two are the largest whose square fits, and the largest of all.
const PRIMES: [u64; 7] = [2, 3, 5, 7, 11, 31_607, 999_999_937];

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=100);
    let mut numbers = match random.in_turn(&["any", "powers", "powers", "powers"]) {
        "any" => random.values(n, 1..=MOST),
        _ => prime_powers(&mut random),
    };
    while numbers.len() < n {
        numbers.push(random.pick(&numbers));
    }
    random.shuffle(&mut numbers);
    print_line([numbers.len()]);
    print_line(numbers);
}

/// Fewer than 100 powers, which lose half of the time. Random numbers have only low exponents.
fn prime_powers(random: &mut Generator) -> Vec<u64> {
    let top = *random
        .scale(1..=MOST)
        .end()
        .max(&(16 * u64::from(random.size())));
    // Bit `e` of a set stands for the exponent `e`.
    let mut solver = GrundySolver::new(|&set: &u32, moves| {
        (1..=set.ilog2()).for_each(|k| moves.to((set >> k) | (set % (1 << k))));
    });
    let exponents = |random: &mut Generator, prime| random.edgy(0..=(2 << top.ilog(prime)) - 1) | 1;
    // The powers of 2 cost the most to solve, so they are drawn once.
    let twos = exponents(random, 2);
    let sets = random.either_winner(
        |random| {
            PRIMES.map(|prime| {
                if prime == 2 {
                    twos
                } else {
                    exponents(random, prime)
                }
            })
        },
        |sets| solver.sum(sets).outcome(),
    );
    let powers = PRIMES.into_iter().zip(sets).flat_map(|(prime, set)| {
        (0..30)
            .filter(move |exponent| set >> exponent & 1 == 1)
            .map(move |exponent| prime.pow(exponent))
    });
    powers.collect()
}
