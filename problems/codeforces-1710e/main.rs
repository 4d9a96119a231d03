use proconio::input;

/// For each of the sorted `lines`, how many of the sorted `others` it meets in a low cell.
fn low_cells(lines: &[u32], others: &[u32], bound: u32) -> Vec<i64> {
    let mut count = others.len();
    let count_for = |line: &u32| {
        while count > 0 && line + others[count - 1] > bound {
            count -= 1;
        }
        count as i64
    };
    lines.iter().map(count_for).collect()
}

/// Whether some largest independent set leaves out the high cell `start`.
fn alice_wins(rows: &[u32], columns: &[u32], start: (usize, usize), bound: u32) -> bool {
    let (in_row, in_column) = (
        low_cells(rows, columns, bound),
        low_cells(columns, rows, bound),
    );
    let (n, m) = (rows.len(), columns.len());
    // `gain` is how much larger the set for `i` and `j` is than the set of all high cells.
    let (mut j, mut gain, mut best) = (0, 0, (0, false));
    for i in 0..=n {
        while j < m && in_column[j] >= (n - i) as i64 {
            gain += in_column[j] - (n - i) as i64;
            j += 1;
        }
        best = best.max((gain, i > start.0 || j > start.1));
        gain += in_row.get(i).map_or(0, |low| low - (m - j) as i64);
    }
    best.1
}

fn main() {
    input! { n: usize, m: usize, mut rows: [u32; n], mut columns: [u32; m] }
    let (row, column) = (rows[0], columns[0]);
    rows.sort_unstable();
    columns.sort_unstable();
    let start = (
        rows.partition_point(|&a| a < row),
        columns.partition_point(|&b| b < column),
    );
    let (mut too_low, mut enough) = (0, row + column);
    while too_low + 1 < enough {
        let bound = (too_low + enough) / 2;
        if alice_wins(&rows, &columns, start, bound) {
            enough = bound;
        } else {
            too_low = bound;
        }
    }
    println!("{enough}");
}
