use snippets::generate::{print_line, print_lines, Generator};
use snippets::{games::moore, Play};

fn main() {
    let mut random = Generator::from_args();
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area: usize = random.count(1..=10_000);
    let n = random.range(area.div_ceil(100)..=area.div_ceil(2).min(100));
    let (m, k) = (area / n, random.magnitude(1..=100) as usize);
    let k = random.in_turn(&[1, 2, k, k, *random.scale(1..=100).end()]);
    let widest = m.saturating_sub(2) as u64;
    let mut gaps = Vec::from_iter((0..n).map(|_| random.edgy(0..=widest)));
    // Lost in Moore's Nim, or one change away from that.
    let changes = random.in_turn(&[Some(0), Some(0), Some(1), Some(1), None]);
    if let Some(changes) = changes {
        gaps = moore::winning_move(&gaps, k, Play::Normal).unwrap_or(gaps);
        for gap in &mut gaps[..changes] {
            *gap = random.nudge(*gap, 0..=widest);
        }
    }
    // A row of one colour lets that side wait for ever, unless the row is full.
    let any = ["--", "G-", "R-", "GG", "RR"];
    let special: [&[&str]; 5] = [
        &["--"],
        &["G-"],
        &["RR"],
        &["GG", "R-"],
        &[random.pick(&any), random.pick(&any)],
    ];
    let special = special
        .get(random.in_turn(&Vec::from_iter(0..10)))
        .map_or(&[][..], |rows| rows);
    let mut kinds =
        Vec::from_iter((0..n).map(|_| random.pick(if m == 1 { &any[..] } else { &["GR", "RG"] })));
    for (kind, special) in kinds.iter_mut().zip(special) {
        *kind = special;
    }
    random.shuffle(&mut kinds);
    print_line([n, m, k]);
    print_lines(gaps.into_iter().zip(kinds).map(|(gap, kind)| {
        let (left, right) = kind.split_at(1);
        let soldiers = format!("{left}{}{right}", "-".repeat(gap as usize));
        let margin = "-".repeat(random.range(0..=m.saturating_sub(soldiers.len())));
        format!("{:-<m$.m$}", margin + &soldiers)
    }));
}
