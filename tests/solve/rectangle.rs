use itertools::{assert_equal, iproduct};
use snippets::solve::Rectangle;

#[test]
fn a_cut_leaves_the_cells_on_either_side() {
    let [_, lower] = Rectangle::new(5, 6).without_row(0);
    let [_, piece] = lower.without_column(1);
    assert_equal(piece.cells(), iproduct!(1..5, 2..6));
    for (row, column) in piece.cells() {
        let [above, below] = piece.without_row(row);
        let [left, right] = piece.without_column(column);
        assert_equal(above.cells(), piece.cells().filter(|cell| cell.0 < row));
        assert_equal(below.cells(), piece.cells().filter(|cell| cell.0 > row));
        assert_equal(left.cells(), piece.cells().filter(|cell| cell.1 < column));
        assert_equal(right.cells(), piece.cells().filter(|cell| cell.1 > column));
        assert_eq!(
            (above.is_empty(), right.is_empty()),
            (row == 1, column == 5)
        );
    }
}

#[test]
#[should_panic(expected = "has no row 2")]
fn a_cut_outside_is_refused() {
    Rectangle::new(2, 3).without_row(2);
}
