//! The translator against the compiler: each function here is both run and read.
//!
//! Where no hazard happens, the term must give what the compiled function gives. So where that panics,
//! as it does on overflow in a test build, a hazard must happen.

// The functions are odd on purpose.
#![allow(clippy::all, clippy::semicolon_if_nothing_returned)]

use automata::{Assignment, Budget, Formula, Term, Var};

use super::{Conjecture, Loops, Source};

type Compiled = fn(u64, u64) -> u64;

macro_rules! functions {
    (|$a:ident, $b:ident| $($body:block)*) => {
        [$((
            concat!("fn f(", stringify!($a), ": u64, ", stringify!($b), ": u64) -> u64 ", stringify!($body)),
            (|$a: u64, $b: u64| -> u64 { let _ = ($a, $b); $body }) as Compiled,
        )),*]
    };
}

fn check(text: &str, compiled: Compiled, numbers: &[u64]) {
    let (source, row) = (Source::parse(text).unwrap(), Var::several(2));
    let arguments = Vec::from_iter(row.iter().map(|&var| Term::from(var)));
    let read = |loops| {
        Conjecture::read(
            source,
            source.last_function().unwrap(),
            &arguments,
            &[],
            loops,
        )
    };
    let readings = [Loops::AtOnce, Loops::Unrolled].map(read);
    assert!(
        readings.iter().any(Result::is_ok),
        "{text}: {:?}",
        readings[0].as_ref().err()
    );
    for conjecture in readings.into_iter().flatten() {
        let happens = Formula::any(conjecture.hazards.iter().map(|hazard| hazard.happens()));
        let happens = happens.for_some(
            happens
                .vars()
                .iter()
                .copied()
                .filter(|var| !row.contains(var)),
        );
        let mut compared = 0;
        for (&a, &b) in numbers
            .iter()
            .flat_map(|a| numbers.iter().map(move |b| (a, b)))
        {
            let budget = Budget::new(300_000);
            let mut at = Assignment::new(&budget);
            at.set_all(&row, &[a, b]);
            if at.holds(happens) == Ok(false) {
                let run = std::panic::catch_unwind(|| i128::from(compiled(a, b)));
                assert_eq!(
                    at.value(conjecture.value).ok(),
                    run.ok(),
                    "{text} at {a}, {b}"
                );
                compared += 1;
            }
        }
        assert!(compared >= 5, "{text}: hazards nearly everywhere");
    }
}

#[test]
fn arithmetic_is_the_machines() {
    let functions = functions! { |a, b|
        { a + b } { a - b } { 3 * a * 5 } { a / 7 + b % 12 } { a ^ b | a & 12 } { a << 3 } { a >> 5 } { 1 << a }
        { !a } { a & !b } { a & a.wrapping_neg() } { a.wrapping_sub(b) } { a.wrapping_add(b) } { a.abs_diff(b) }
        { a.saturating_sub(b) } { a.saturating_add(b) } { a.saturating_mul(3) } { a.checked_add(b).unwrap_or(7) }
        { a.checked_sub(b).map_or(9, |x| x / 2) } { a.checked_div(b % 3).unwrap_or(1) } { a.clamp(3, b) }
        { a / b } { a % (b + 1) } { a.div_ceil(4) } { 3u64.pow(a as u32) } { (a % 5).pow(2) * (b % 2) } { a / (b % 4) } { a >> (b % 3) }
        { a.count_ones() as u64 + b.count_zeros() as u64 } { (a.trailing_zeros() + b.leading_zeros()).into() }
        { (a as u8).trailing_zeros() as u64 } { a.trailing_ones() as u64 } { a.ilog2() as u64 } { a.next_power_of_two() }
        { a >> a.trailing_zeros() } { a >> a.trailing_ones() } { a >> (a.trailing_ones() + 1) } { a / (a & a.wrapping_neg()) }
        { a.checked_shr(a.trailing_zeros()).unwrap_or(5) } { (a >> 40) % 8 } { a >> 63 & 1 } { a.is_power_of_two() as u64 }
        { a as u32 as u64 } { a as i64 as u64 } { u64::try_from(a as i128 - b as i128).unwrap_or(77) }
        { ((a as i64 - b as i64) / 3 + 50) as u64 } { ((a as i64 - b as i64) % -3 + 5) as u64 } { ((a as i64 - 9) / -2 + 99) as u64 }
        { (a as i64 - b as i64).rem_euclid(5) as u64 } { ((a as i64 - b as i64).div_euclid(5) + 40) as u64 }
        { ((a as i64 - b as i64) & 3) as u64 } { ((a as i64 - b as i64) >> 1).abs() as u64 } { (!(a as i8) + 127) as u64 }
        { let x = a as i64; (x & -x) as u64 } { (a as i8).saturating_sub(b as i8).signum().unsigned_abs() as u64 }
        { let x = 100; let y = x + x * (a % 3) as u8; y as u64 } { ((a, b) < (b, 3)) as u64 + u64::from([a, b] == [b, a]) }
        { let mut x = a; let y = x + { x = b; x }; y } { (Some(a) < b.checked_sub(2)) as u64 } { (a as u128 >> a.trailing_zeros()) as u64 }
    };
    let ends = [7, 8, 31, 32, 63]
        .into_iter()
        .flat_map(|bits| [(1 << bits) - 1, 1 << bits]);
    let numbers =
        Vec::from_iter(
            (0..7)
                .chain(ends)
                .chain([12, 63, 64, 5 << 40, u64::MAX - 1, u64::MAX]),
        );
    functions
        .into_iter()
        .for_each(|(text, compiled)| check(text, compiled, &numbers));
}

#[test]
fn control_flow_is_the_machines() {
    let functions = functions! { |a, b|
        { if a > b { return 1; } let a = b - a; if a < 3 { a } else { 9 - a } }
        { match (a, b) { (0, _) | (_, 0) => 1, (x @ 1..=3, y) if x < y => x, (_, 5..) => 2, _ => 3 } }
        { (a != 0 && 6 / (a % 4) > b || b - 1 > 2) as u64 }
        { let mut x = [a, b, 4]; x.sort(); x.swap(0, 1); x[0] * 100 + x[1] * 10 + x[2] }
        { let mut x = [a, b]; for y in &mut x { *y += 1; } let [p, q] = &mut x; std::mem::swap(p, q); x[0] - x[1] }
        { let (mut x, mut y) = (a, b); if x > y { (x, y) = (y, x); } let r = &mut x; *r *= 2; x + y }
        { [[1, 2], [3, 4], [a, b]][a as usize][b as usize % 2] } { [a, b, 3].iter().copied().max().unwrap() }
        { [a, b, 1, a].iter().take_while(|&&x| x > 1).count() as u64 } { [a, b, 2].iter().position(|&x| x < 3).unwrap() as u64 }
        { [a, b, 5].iter().filter(|&&x| x % 2 == 1).skip(1).step_by(2).sum() } { [a, b, 5].into_iter().skip_while(|&x| x < 4).take(1).sum() }
        { [a, b].iter().zip([2, 3]).rev().enumerate().fold(0, |sum, (i, (x, y))| 2 * sum + x * y + i as u64) }
        { (0..a).any(|x| 3 * x == b) as u64 } { (a as usize..b as usize).step_by(3).rev().all(|x| x != 6) as u64 } { (a..=b).skip(2).take(3).any(|x| x == 5) as u64 }
        { for x in 0..a { if x == b { return 1; } if x == 4 { return 2; } } 3 }
        { for x in (0..a).rev() { if x == b { break; } if x == 2 { return 2; } } 3 }
        { let mut found = 0; for x in 0..a { for y in x..b { if x + 2 * y == 9 { found = 1; break; } } if found == 1 { return 4; } found = 0; } 0 }
        { let mut seen = 7; for x in 1..a { if 5 - x == b { seen = 1; break; } } seen }
        { let mut all = vec![]; for x in 0..a { if x == b { break; } all.push(2 * x); all.push(x + 7); } all.contains(&8) as u64 }
        { let all: Vec<u64> = (0..a).collect(); all.iter().any(|x| all.iter().any(|y| x + 3 == y + b + b)) as u64 }
        { let mut x = a; while x < b { if x == 6 { return 1; } x += 2; } 0 }
        { let mut x = a; while x % 2 == 1 { x /= 2; } x } { let (mut x, mut ones) = (a, 0); while x > 0 { ones += x & 1; x >>= 1; } ones }
        { let mut power = 1; while power <= a { power *= 3; } power } { let mut k = 0; loop { k += 1; if k > a % 5 { break k * 2; } } }
        { fn g(n: u64) -> u64 { if n < 2 { n } else { 1 + g(n / 2) } } g(a) }
        { let mut count = 0; let mut up = |x: u64| { if x > 2 { count += x; return; } count += 1; }; up(a); up(b); count }
        { let mut calls = 0; let _ = [a, b, 3].iter().map(|&x| { calls += 1; x }).skip(2).any(|x| x == 3); calls }
    };
    functions
        .into_iter()
        .for_each(|(text, compiled)| check(text, compiled, &[0, 1, 2, 3, 4, 5, 6, 7, 9, 12, 23]));
}
