//! Claims that the table bears out, and that are false.

use prover::Verdict;

/// "Take 1 or 2" with something more in its rules.
macro_rules! take_two {
    (|$n:ident, $moves:ident| $more:expr) => {
        file! { Normal, 0..=100;
            fn rules($n: u64, $moves: &mut Moves<u64>) {
                $more;
                (1..=$n.min(2)).for_each(|take| $moves.to($n - take));
            }
            fn grundy(n: u64) -> u64 { n % 3 }
        }
    };
    ($($item:item)*) => {
        file! { Normal, 0..=100;
            fn rules(n: u64, moves: &mut Moves<u64>) {
                (1..=n.min(2)).for_each(|take| moves.to(n - take));
            }
            $($item)*
        }
    };
}

#[test]
fn far_moves_are_found() {
    take_two!(|n, moves| if n == 999_999_999_999_999_999 {
        moves.to(0)
    })
    .is_refuted_at(&[999_999_999_999_999_999]);
    take_two!(|n, moves| if n > 1 << 40 {
        return;
    })
    .is_refuted_at(&[(1 << 40) + 1]);
    take_two!(|n, moves| if n.count_ones() == 50 {
        moves.to(n - 3)
    })
    .is_refuted_at(&[(1 << 50) - 1]);
    take_two!(|n, moves| for take in (3_000_000..=n).step_by(7) {
        moves.to(n - take)
    })
    .is_refuted_at(&[3_000_000]);
    take_two!(|n, moves| if let Some(rest) = n.checked_sub(3 << 33) {
        moves.to(rest)
    })
    .is_refuted_at(&[3 << 33]);
    take_two!(|n, moves| if (0..n).any(|x| x == 70_000) {
        return;
    })
    .is_refuted_at(&[70_001]);
    take_two!(|n, moves| for x in 0..n {
        if x == 70_000 {
            return;
        }
    })
    .is_refuted_at(&[70_001]);
}

#[test]
fn far_moves_that_change_nothing_are_no_counterexample() {
    take_two!(|n, moves| if n > 1 << 40 {
        moves.to(n - 3 - if n % 3 == 0 { 1 } else { n % 3 })
    })
    .is_proved();
    take_two!(|n, moves| if n == u64::MAX {
        moves.to(0)
    })
    .is_proved();
}

#[test]
fn far_cycles_are_no_proof() {
    let pass = take_two!(|n, moves| if n == 1_000_001 {
        moves.to(n + 1);
        moves.to(n)
    });
    assert!(matches!(pass.verdict(), Verdict::Undecided(reason) if reason.contains("may not end")));
}

#[test]
fn far_faults_of_the_rules_are_found() {
    take_two!(|n, moves| if n * 32 == 1 {
        moves.to(0)
    })
    .is_beyond("at 576460752303423488");
    take_two!(|n, moves| if n as u32 == 0 && n > 0 {
        moves.to(0)
    })
    .is_beyond("at 4294967296");
    take_two!(|n, moves| if 5000 - n > 9000 {
        moves.to(0)
    })
    .is_beyond("at 5001");
    take_two!(|n, moves| if [1, 1][(n / 600) as usize] == 0 {
        moves.to(0)
    })
    .is_beyond("at 1200");
    take_two!(|n, moves| assert!(n != 123_456)).is_beyond("at 123456");
}

#[test]
fn far_faults_of_the_function_are_found() {
    take_two!(
        fn grundy(n: u64) -> u64 {
            (n as u32 % 3) as u64
        }
    )
    .is_beyond("at 4294967296");
    take_two!(
        fn grundy(n: u32) -> u32 {
            n % 3
        }
    )
    .is_beyond("too small");
    take_two!(
        fn grundy(n: u64) -> u64 {
            n * 100 % 3
        }
    )
    .is_beyond("at 184467440737095517");
    take_two!(
        fn grundy(n: u64) -> u64 {
            if n < 3 { n } else { grundy(n - 3) }
        }
    )
    .is_beyond("much smaller");
    take_two!(
        fn grundy(n: u64) -> u64 {
            (n as f64 % 3.0) as u64
        }
    )
    .is_beyond("f64");
    take_two!(
        fn grundy(n: u64) -> u64 {
            ((n as i64 - 3000) % 3 + 3) as u64 % 3
        }
    )
    .is_proved();
    take_two!(
        fn grundy(n: u64) -> u64 {
            ((n as i64 + 3 - 3 * (n as i64 / 200) * 300) % 3).unsigned_abs()
        }
    )
    .is_refuted_at(&[200]);
}

#[test]
fn names_mean_what_they_do_to_rust() {
    take_two!(
        fn grundy(n: u64) -> u64 {
            let n = n.min(5000);
            n % 3
        }
    )
    .is_refuted_at(&[5001]);
    take_two!(
        const FAR: u64 = 9000;
        fn grundy(n: u64) -> u64 {
            match n {
                FAR => 1,
                other => other % 3,
            }
        }
    )
    .is_refuted_at(&[9000]);
    take_two!(
        fn min(a: u64, b: u64) -> u64 {
            a + b / 4000
        }
        fn grundy(n: u64) -> u64 {
            min(n, n) % 3
        }
    )
    .is_refuted_at(&[4000]);
    take_two!(
        fn grundy(n: u64) -> u64 {
            let mut k = 700;
            let far = move || k;
            k = u64::MAX;
            n.min(far()).min(k) % 3
        }
    )
    .is_refuted_at(&[701]);
}

#[test]
fn a_second_rules_function_does_not_mislead() {
    let file = file! {
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (1..=n.min(2)).for_each(|take| moves.to(n - take));
        }
        fn grundy(n: u64) -> u64 { n % 3 }
        fn main() {
            let survey = Survey::new(Play::Normal, |&n, moves| if n != 4000 { rules(n, moves) });
            print!("{}", survey.table(0..=100));
        }
    };
    file.is_refuted_at(&[4000]);
}

#[test]
fn a_table_that_the_text_does_not_give_stops_the_proof() {
    let mut file = take_two!(
        fn grundy(n: u64) -> u64 {
            n % 3
        }
    );
    file.source = file.source.replace("min(2)", "min(3)").leak();
    assert!(
        matches!(file.verdict(), Verdict::Undecided(reason) if reason.contains("the table at 3"))
    );
}

#[test]
fn items_that_one_loop_pushed_come_in_turns() {
    take_two!(
        fn grundy(n: u64) -> u64 {
            let mut all = Vec::new();
            for x in 0..n {
                all.push((x, 0));
                all.push((x + 4000, 1));
            }
            for (x, extra) in all {
                if x == 5000 && n > 5000 {
                    return n % 3 + extra;
                }
            }
            n % 3
        }
    )
    .is_beyond("leaves a loop");
    take_two!(|n, moves| {
        let mut has_seen_second = false;
        for is_first in (5000..n).flat_map(|_| [true, false]).collect::<Vec<_>>() {
            if !is_first {
                has_seen_second = true;
            } else if has_seen_second {
                moves.to(0);
            }
        }
    })
    .is_beyond("from round to round");
    take_two!(|n, moves| {
        let all = Vec::from_iter((0..n).flat_map(|x| [(x, true), (x, false)]));
        for (x, is_first) in all {
            if is_first && x == 9000 {
                break;
            }
            assert!(is_first || x != 7000 || n <= 9000);
        }
    })
    .is_beyond("at 9001");
}

#[test]
fn a_push_through_a_chosen_reference_is_not_lost() {
    take_two!(
        fn grundy(n: u64) -> u64 {
            let (mut near, mut far) = (Vec::new(), Vec::new());
            (if n < 5000 { &mut near } else { &mut far }).push(n);
            n % 3 + far.len() as u64
        }
    )
    .is_beyond("that an `if` chose");
}

#[test]
fn a_named_argument_of_a_print_assigns_nothing() {
    take_two!(|n, moves| {
        let mut is_far = false;
        is_far |= n > 5000;
        eprint!("{is_far:.0}", is_far = false);
        if is_far {
            moves.to(0);
        }
    })
    .is_refuted_at(&[5001]);
}

#[test]
fn a_loop_is_not_taken_for_the_recursion_around_it() {
    let file = take_two!(
        fn grundy(n: u64) -> u64 {
            fn halved(mut n: u64) -> u64 {
                if n == 0 {
                    return 12;
                }
                let limit = halved(0);
                while n > limit {
                    n /= 2;
                }
                n
            }
            if n > 5000 && halved(n) > 0 { 7 } else { n % 3 }
        }
    );
    assert!(!matches!(file.verdict(), Verdict::Proved(_)));
}
