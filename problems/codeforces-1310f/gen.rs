use snippets::generate::{print_line, Generator};
use snippets::math::Nimber;

/// The prime factors of 2^64 - 1.
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65537, 6_700_417];

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let [mut base, mut power] = [(); 2].map(|()| Nimber(random.value(1..=u64::MAX)));
        // A power of a prime drops that prime from the order. Dropped from the base alone, it
        // makes a near miss: there is a logarithm modulo every other prime.
        let share = random.pick(&[0.0, 0.2, 0.7]);
        for prime in PRIMES {
            if random.chance(share) {
                (base, power) = (base.pow(prime), power.pow(prime));
            }
        }
        if random.chance(0.3) {
            base = base.pow(random.pick(&PRIMES));
        }
        print_line([base, power]);
    }
}
