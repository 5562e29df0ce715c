//! Pins the crate's public names, which are kept for ever.

use bfs_playground::{
    Algorithm, BoardKind, Diagnosis, Error, InputError, LimitError, Moves, Options, Progress,
    Solution, Target, diagnose, solve, solve_maze, solve_with_progress,
};

#[test]
fn nothing_else_is_exported() {
    let facade =
        include_str!("../../src/lib.rs").split(';').filter_map(|it| it.split_once("\npub "));
    let mut names: Vec<&str> = facade
        .flat_map(|(_, item)| item.rsplit("::").next().unwrap().split([',', '{', '}', ' ', '\n']))
        .filter(|name| !name.is_empty())
        .collect();
    names.sort_unstable();
    assert_eq!(
        names.join(" "),
        "Algorithm BoardKind Diagnosis Error InputError LimitError MAX_TEXT_BYTES Moves Options \
         Progress Solution Symbols Target Unused __run_command diagnose is_right solve solve_maze solve_with_progress"
    );
}

#[test]
fn every_option_and_result_field_is_there() {
    let mut options = Options::default();
    options.rules = Some("boj-2178".into());
    options.algorithm = Algorithm::Bfs;
    options.start = Some((0, 1));
    options.goal = Some(Target::Cell(1, 0));
    options.moves = Some(Moves::King);
    options.max_states = Some(10);
    let solution: Solution = solve_maze(2, 2, &[1; 4], &options).unwrap();
    let Solution { kind, rules, alternatives, answer, output, optimal, .. } = solution;
    assert_eq!((kind, rules, alternatives), (BoardKind::Maze, "boj-2178", vec![]));
    assert_eq!((answer, output.as_str(), optimal), (2.0, "2", true));
    assert_eq!((solution.rows, solution.cols, solution.floors), (2, 2, 1));
    assert_eq!((solution.path, solution.expanded), (vec![1, 2], 4));
}

#[test]
fn every_algorithm_and_move_set_keeps_its_name() {
    use Algorithm::{AStar, Auto, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, IdaStar};
    let names = ["auto", "bfs", "bidirectional", "dijkstra", "astar", "greedy", "dfs", "idastar"];
    let algorithms = [Auto, Bfs, Bidirectional, Dijkstra, AStar, Greedy, Dfs, IdaStar];
    assert_eq!(names.map(str::parse), algorithms.map(Ok));
    let moves = [Moves::Orthogonal, Moves::King, Moves::Octile, Moves::Knight];
    assert_eq!(["orthogonal", "king", "octile", "knight"].map(str::parse), moves.map(Ok));
}

#[test]
fn errors_progress_and_diagnoses_keep_their_members() {
    let mut options = Options::default();
    let Err(Error::Input(fault)) = solve("2 2\n11\n1?", &options) else { panic!() };
    let fault: InputError = fault;
    assert_eq!((fault.code(), fault.line(), fault.column()), ("bad-symbol", Some(3), Some(2)));

    let Diagnosis { id, output, queued, .. } =
        diagnose("1 3\n111", "2", &options).unwrap().remove(0);
    assert_eq!((id, output.as_deref(), queued), ("counts-moves", Some("2"), 3));

    options.algorithm = Algorithm::Bfs;
    options.goal = Some(Target::Board(vec![1, 2, 3, 4, 5, 6, 7, 8, 0]));
    options.max_states = Some(150_000);
    let mut heard = Vec::new();
    let listen = |progress: &Progress| heard.push((progress.expanded, progress.lower_bound));
    let Err(Error::Limit(limit)) = solve_with_progress("867254301", &options, listen) else {
        panic!()
    };
    let limit: LimitError = limit;
    assert!(!heard.is_empty() && heard.is_sorted());
    assert!((heard[0].1..=31).contains(&limit.lower_bound()));
}
