use snippets::games::nim::{self, Move};
use snippets::{Grundy, Play};

#[test]
fn misere_moves_differ_only_at_the_last_large_heap() {
    let table: [(&[u64], usize, u64, u64); 3] = [
        (&[3, 4, 5], 0, 1, 1),
        (&[1, 1, 5], 2, 0, 1),
        (&[5, 1], 0, 1, 0),
    ];
    for (heaps, heap, normal, misere) in table {
        for (play, to) in [(Play::Normal, normal), (Play::Misere, misere)] {
            assert_eq!(nim::winning_moves(heaps, play), [Move { heap, to }]);
        }
    }
}

#[test]
fn a_range_is_the_sum_of_its_heaps() {
    for base in [0, u64::MAX - 20] {
        for first in base..=base + 20 {
            for last in base..=base + 20 {
                assert_eq!(nim::range_grundy(first..last), nim::grundy(first..last));
                assert_eq!(nim::range_grundy(first..=last), nim::grundy(first..=last));
            }
        }
    }
    assert_eq!(nim::range_grundy(..), Grundy::ZERO);
}
