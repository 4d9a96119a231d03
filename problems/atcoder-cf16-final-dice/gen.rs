use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let (first, other) = (die(&mut random), die(&mut random));
    let mut second = first.clone();
    match random.in_turn(&["other", "other", "other", "shuffled", "near"]) {
        "other" => second = other,
        "shuffled" => random.shuffle(&mut second),
        _ => {
            let likely = second.iter().position(|&percent| percent > 0).unwrap();
            second[likely] -= 1;
            second[random.range(0..6)] += 1;
        }
    }
    print_line(first);
    print_line(second);
}

/// Six percentages that add up to 100. Some faces may never come up.
fn die(random: &mut Generator) -> Vec<u32> {
    let faces = random.pick(&[1, 2, 4, 6, 6, 6]);
    let mut cuts = Vec::from_iter((0..7).map(|cut| {
        if cut + 1 < faces {
            random.edgy(0..=100)
        } else {
            100
        }
    }));
    cuts[6] = 0;
    cuts.sort_unstable();
    let mut percents = Vec::from_iter(cuts.windows(2).map(|pair| pair[1] - pair[0]));
    random.shuffle(&mut percents);
    percents
}
