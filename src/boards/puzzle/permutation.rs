//! Numbering the permutations of up to eight values, in dictionary order.

/// The values from 0 up in some order, then padding.
pub type Permutation = [u8; 8];

pub fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// The position of `values`, which need only be distinct, among their permutations.
pub fn rank(values: &[u8]) -> u16 {
    let mut rank = 0;
    for (index, value) in values.iter().enumerate() {
        let rest = &values[index..];
        rank = rank * rest.len() + rest.iter().filter(|&later| later < value).count();
    }
    rank as u16
}

/// The permutation of `size` values that has this rank.
pub fn unrank(mut rank: usize, size: usize) -> Permutation {
    let mut values = Permutation::default();
    for index in (0..size).rev() {
        let value = (rank % (size - index)) as u8;
        rank /= size - index;
        values[index] = value;
        for later in &mut values[index + 1..size] {
            *later += u8::from(*later >= value);
        }
    }
    values
}
