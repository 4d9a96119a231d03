use snippets::generate::{print_line, print_lines, Generator};
use snippets::{games::moore, Play};

fn main() {
    let mut random = Generator::from_args();
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area: usize = random.count(1..=10_000);
    let n = random.range(area.div_ceil(100)..=area.div_ceil(2).min(100));
    let (m, k) = (area / n, random.magnitude(1..=100) as usize);
    let mut gaps = Vec::from_iter((0..n).map(|_| random.edgy(0..=m.saturating_sub(2) as u64)));
    if random.chance(0.5) {
        gaps = moore::winning_move(&gaps, k, Play::Normal).unwrap_or(gaps);
    }
    let odd_rows = if m == 1 {
        1.0
    } else {
        random.pick(&[0.0, 0.0, 1.0 / n as f64, 0.8])
    };
    print_line([n, m, k]);
    print_lines(gaps.into_iter().map(|gap| {
        let kinds: &[&str] = if random.chance(odd_rows) {
            &["--", "G-", "R-", "GG", "RR"]
        } else {
            &["GR", "RG"]
        };
        let (left, right) = random.pick(kinds).split_at(1);
        let soldiers = format!("{left}{}{right}", "-".repeat(gap as usize));
        let margin = "-".repeat(random.range(0..=m.saturating_sub(soldiers.len())));
        format!("{:-<m$.m$}", margin + &soldiers)
    }));
}
