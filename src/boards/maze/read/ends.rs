//! Where a walk begins and ends when no symbol says so.

/// The stretches of the border whose cells are open, each in order along the border.
pub fn openings(rows: usize, cols: usize, is_open: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    if rows < 2 || cols < 2 {
        return Vec::new();
    }
    let top = 0..cols - 1;
    let right = (0..rows - 1).map(|row| row * cols + cols - 1);
    let bottom = (1..cols).rev().map(|col| (rows - 1) * cols + col);
    let left = (1..rows).rev().map(|row| row * cols);
    let mut border: Vec<usize> = top.chain(right).chain(bottom).chain(left).collect();
    // From a wall on, so that no opening is cut in two.
    let first_wall = border.iter().position(|&cell| !is_open(cell)).unwrap_or(0);
    border.rotate_left(first_wall);
    border.split(|&cell| !is_open(cell)).filter(|it| !it.is_empty()).map(Vec::from).collect()
}

/// The ways in and out of a maze that is walled all round: the middle of each narrow opening. A
/// board whose border is mostly open has none.
pub fn doorways(rows: usize, cols: usize, is_open: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let openings = openings(rows, cols, &is_open);
    let corners = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
    let open: usize = openings.iter().map(Vec::len).sum();
    let is_narrow =
        |opening: &Vec<usize>| opening.len() == 1 || !opening.iter().any(|it| corners.contains(it));
    let is_walled =
        rows.min(cols) >= 3 && 2 * open <= rows + cols && openings.iter().all(is_narrow);
    is_walled.then(|| openings.iter().map(|it| it[it.len() / 2]).collect())
}

/// The start and the goal, of which those in `known` stay: the two doorways in reading order,
/// the one doorway that is left, or the `corners`.
pub fn complete(known: [Option<usize>; 2], doorways: &[usize], corners: [usize; 2]) -> [usize; 2] {
    let free: Vec<usize> =
        doorways.iter().copied().filter(|&it| !known.contains(&Some(it))).collect();
    match (known, &free[..]) {
        ([None, None], &[one, other]) => [one.min(other), one.max(other)],
        ([Some(start), None], &[only]) => [start, only],
        ([None, Some(goal)], &[only]) => [only, goal],
        ([start, goal], _) => [start.unwrap_or(corners[0]), goal.unwrap_or(corners[1])],
    }
}
