use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=100).max(random.size().min(20) as usize);
    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names[1..]);
    let (widest, is_level) = (random.range(2..=5), random.chance(0.5));
    let mut children = vec![Vec::new(); n];
    let mut open = vec![0];
    for &child in &names[1..] {
        let place = if is_level {
            0
        } else {
            random.range(0..open.len())
        };
        children[open[place]].push(child + 1);
        if children[open[place]].len() == widest {
            open.remove(place);
        }
        open.push(child);
    }
    // Ties decide cut-offs, and the extreme values meet a window that is too narrow.
    let few = random.pick(&[&[][..], &[], &[-1, 0, 1], &[-10_000, -9999, 9999, 10_000]]);
    print_line([n]);
    print_line(children.iter().map(|own| match (own.len(), few) {
        (0, []) => random.edgy(-10_000..=10_000),
        (0, _) => random.pick(few),
        _ => 0,
    }));
    for own in &children {
        print_line([own.len()].iter().chain(own));
    }
}
