//! The graph judges, each answered from a table of all distances or by plain recursion.

use fastrand::Rng;

pub const IDS: [&str; 17] = [
    "boj-1260",
    "boj-2606",
    "boj-11724",
    "boj-11725",
    "boj-2644",
    "boj-1389",
    "boj-18352",
    "boj-1707",
    "boj-11403",
    "programmers-43162",
    "programmers-43163",
    "programmers-49189",
    "leetcode-547",
    "leetcode-127",
    "leetcode-207",
    "cses-1667",
    "graph",
];
const FAR: usize = 1000;

/// The fewest edges, one or more, from each node to each: Floyd and Warshall's loops.
fn walks(n: usize, edges: &[(usize, usize)], directed: bool) -> Vec<Vec<usize>> {
    let mut table = vec![vec![FAR; n]; n];
    for &(a, b) in edges {
        table[a][b] = 1;
        if !directed {
            table[b][a] = 1;
        }
    }
    for via in 0..n {
        for a in 0..n {
            for b in 0..n {
                table[a][b] = table[a][b].min(table[a][via] + table[via][b]);
            }
        }
    }
    table
}

fn join(items: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    items.map(|it| it.to_string()).collect::<Vec<_>>().join(separator)
}

fn depth_first(node: usize, table: &[Vec<usize>], order: &mut Vec<usize>) {
    order.push(node);
    for next in 0..table.len() {
        if table[node][next] == 1 && !order.contains(&next) {
            depth_first(next, table, order);
        }
    }
}

fn ladder(id: &str, random: &mut Rng) -> (String, String) {
    let mut word = || (0..3).map(|_| random.char('a'..='c')).collect::<String>();
    let mut words: Vec<String> = (0..12).map(|_| word()).collect();
    // The target is often listed, and never the first word.
    words[1] = words[random.usize(1..12)].replace(&words[0], "zzz");
    let differ = |a: &str, b: &str| a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    let pairs = (0..12).flat_map(|a| (2..12).map(move |b| (a, b)));
    let edges: Vec<_> = pairs.filter(|&(a, b)| differ(&words[a], &words[b]) == 1).collect();
    let table = walks(12, &edges, true);
    let changes = (2..12).filter(|&it| words[it] == words[1]).map(|it| table[0][it]).min();
    let (names, added) = match id {
        "leetcode-127" => (["beginWord", "endWord", "wordList"], 1),
        _ => (["begin", "target", "words"], 0),
    };
    let [begin, target, list] = names;
    let input =
        format!("{begin} = {:?}, {target} = {:?}, {list} = {:?}", words[0], words[1], &words[2..]);
    (input, changes.filter(|&it| it < FAR).map_or(0, |it| it + added).to_string())
}

/// A random input, which need not keep its judge's promises, and its output. Of a route, that is
/// only the length.
pub fn case(id: &str, random: &mut Rng) -> (String, String) {
    if matches!(id, "programmers-43163" | "leetcode-127") {
        return ladder(id, random);
    }
    let n = random.usize(2..12);
    let has_tree = matches!(id, "boj-11725" | "boj-1389");
    let mut edges: Vec<_> =
        (1..n).filter(|_| has_tree).map(|it| (it, random.usize(..it))).collect();
    let added = if id == "boj-11725" { 0 } else { random.usize(1..2 * n) };
    edges.extend((0..added).map(|_| (random.usize(..n), random.usize(..n))));
    random.shuffle(&mut edges);
    let (m, start, goal, k) =
        (edges.len(), random.usize(..n), random.usize(..n), random.usize(1..4));

    let directed =
        matches!(id, "boj-18352" | "boj-11403" | "leetcode-207") || id == "graph" && random.bool();
    let table = walks(n, &edges, directed);
    let distance = |a: usize, b: usize| if a == b { 0 } else { table[a][b] };
    let or = |distance: usize, failure: &str| {
        if distance < FAR { distance.to_string() } else { failure.into() }
    };
    let reached = |from| (0..n).filter(move |&it| distance(from, it) < FAR);
    let components = (0..n).filter(|&it| reached(it).next() == Some(it)).count().to_string();
    let lines = join(edges.iter().map(|(a, b)| format!("{} {}", a + 1, b + 1)), "\n");
    let rows = |cell: &dyn Fn(usize, usize) -> bool| -> Vec<Vec<u8>> {
        (0..n).map(|a| (0..n).map(|b| cell(a, b).into()).collect()).collect()
    };
    let spaced = |rows: Vec<Vec<u8>>| join(rows.iter().map(|row| join(row.iter(), " ")), "\n");
    let matrix = rows(&|a, b| a == b || table[a][b] == 1);

    match id {
        "boj-1260" => {
            let (mut deep, mut broad, mut taken) = (Vec::new(), vec![start], 0);
            depth_first(start, &table, &mut deep);
            while let Some(&node) = broad.get(taken) {
                let new: Vec<_> =
                    (0..n).filter(|it| table[node][*it] == 1 && !broad.contains(it)).collect();
                broad.extend(new);
                taken += 1;
            }
            let line = |order: &Vec<usize>| join(order.iter().map(|it| it + 1), " ");
            (format!("{n} {m} {}\n{lines}", start + 1), join([deep, broad].iter().map(line), "\n"))
        }
        "boj-2606" => (format!("{n}\n{m}\n{lines}"), (reached(0).count() - 1).to_string()),
        "boj-11724" => (format!("{n} {m}\n{lines}"), components),
        "boj-11725" => {
            let parent = |child| {
                (0..n).find(|&it| table[it][child] == 1 && distance(0, it) < distance(0, child))
            };
            (format!("{n}\n{lines}"), join((1..n).map(|it| parent(it).unwrap() + 1), "\n"))
        }
        "boj-2644" => (
            format!("{n}\n{} {}\n{m}\n{lines}", start + 1, goal + 1),
            or(distance(start, goal), "-1"),
        ),
        "boj-1389" => {
            let best = (0..n).min_by_key(|&a| (0..n).map(|b| distance(a, b)).sum::<usize>());
            (format!("{n} {m}\n{lines}"), (best.unwrap() + 1).to_string())
        }
        "boj-18352" => {
            let found = join((1..=n).filter(|it| distance(start, it - 1) == k), "\n");
            (
                format!("{n} {m} {k} {}\n{lines}", start + 1),
                if found.is_empty() { "-1".into() } else { found },
            )
        }
        "boj-1707" => {
            let is_proper =
                |colours: u32| edges.iter().all(|&(a, b)| colours >> a & 1 != colours >> b & 1);
            let verdict = if (0..1 << n).any(is_proper) { "YES" } else { "NO" };
            (format!("2\n{n} {m}\n{lines}\n2 1\n1 2"), format!("{verdict}\nYES"))
        }
        "boj-11403" => (
            format!("{n}\n{}", spaced(rows(&|a, b| table[a][b] == 1))),
            spaced(rows(&|a, b| table[a][b] < FAR)),
        ),
        "programmers-43162" => (format!("n = {n}, computers = {matrix:?}"), components),
        "leetcode-547" => (format!("isConnected = {matrix:?}"), components),
        "programmers-49189" => {
            let greatest = reached(0).map(|it| distance(0, it)).max();
            let pairs: Vec<_> = edges.iter().map(|(a, b)| [a + 1, b + 1]).collect();
            let count = reached(0).filter(|&it| Some(distance(0, it)) == greatest).count();
            (format!("n = {n}, edge = {pairs:?}"), count.to_string())
        }
        "leetcode-207" => {
            let pairs: Vec<_> = edges.iter().map(|&(a, b)| [b, a]).collect();
            (
                format!("numCourses = {n}, prerequisites = {pairs:?}"),
                (0..n).all(|it| table[it][it] >= FAR).to_string(),
            )
        }
        "cses-1667" => (format!("{n} {m}\n{lines}"), or(distance(0, n - 1) + 1, "IMPOSSIBLE")),
        _ => {
            let sign = if directed { "->" } else { "-" };
            let lines = join(edges.iter().map(|(a, b)| format!("v{a} {sign} v{b}")), "\n");
            let nodes = join((0..n).map(|it| format!("v{it}")), "\n");
            (
                format!("{lines}\n{nodes}\nstart = v{start}\ngoal = v{goal}"),
                or(distance(start, goal), "-1"),
            )
        }
    }
}
