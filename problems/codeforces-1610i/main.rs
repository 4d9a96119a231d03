use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let (mut order, mut parents) = (vec![0], vec![0; n]);
    for index in 0..n {
        let vertex = order[index];
        for &next in &neighbours[vertex] {
            if next != parents[vertex] {
                parents[next] = vertex;
                order.push(next);
            }
        }
    }
    let mut values = vec![0u32; n];
    for &vertex in order[1..].iter().rev() {
        values[parents[vertex]] ^= values[vertex] + 1;
    }

    let mut is_ground = vec![false; n];
    is_ground[0] = true;
    let mut total = values[0];
    let winner_with_pin = |mut vertex: usize| {
        while !is_ground[vertex] {
            is_ground[vertex] = true;
            total ^= (values[vertex] + 1) ^ values[vertex] ^ 1;
            vertex = parents[vertex];
        }
        if total != 0 {
            '1'
        } else {
            '2'
        }
    };
    println!("{}", String::from_iter((0..n).map(winner_with_pin)));
}
