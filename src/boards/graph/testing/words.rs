//! Word ladders: the edge cases, random ones and the largest.

use crate::bilingual::{Bilingual, both};
use crate::boards::graph::catalogue::Shape;
use crate::boards::graph::problem::Draft;
use crate::boards::graph::{GraphRules, ladder};
use crate::boards::random::{chance, pick, shuffle};
use fastrand::Rng;

/// The first word, the target, and then the list.
const EDGE_CASES: [(Bilingual, &str); 6] = [
    (both("Words of one letter", "한 글자 단어"), "a c b c"),
    (both("One change", "한 번의 변환"), "fox box sky box ink"),
    (both("The target is not listed", "목표 단어가 목록에 없음"), "fox box fix six sax"),
    (both("The target is out of reach", "목표 단어에 닿을 수 없음"), "fox ink fix ink ilk"),
    (both("The first word is listed", "시작 단어가 목록에 있음"), "fox six fox fix six"),
    (both("The same letters in other places", "글자는 같고 자리가 다름"), "top pot opt pop pot"),
];

pub const LARGE: [Bilingual; 2] =
    [both("The most words", "단어가 가장 많은 입력"), both("A long ladder", "긴 사다리")];
const LONGEST_WORD: usize = 10;

fn of_words(words: &[impl AsRef<str>]) -> Draft {
    ladder::draft(words[0].as_ref(), words[1].as_ref(), words[2..].iter().map(AsRef::as_ref))
}

fn word(letters: &[usize]) -> String {
    letters.iter().map(|&it| char::from(b'a' + it as u8)).collect()
}

pub fn edge_cases() -> Vec<(Bilingual, Draft)> {
    EDGE_CASES.map(|(name, words)| (name, of_words(&words.split(' ').collect::<Vec<_>>()))).into()
}

pub fn large(index: usize, count: usize) -> Draft {
    let nth = |number: usize| {
        word(&std::array::from_fn::<_, LONGEST_WORD, _>(|at| match index {
            0 => number / 3_usize.pow(at as u32) % 3,
            // Each word moves the next position on by a letter.
            _ => (number + at) / LONGEST_WORD,
        }))
    };
    let last = if index == 0 { count } else { count.min(25 * LONGEST_WORD) };
    of_words(&[0, last].into_iter().chain(1..=last).map(nth).collect::<Vec<_>>())
}

/// Each word is an earlier one with a letter changed, or now and then two.
pub fn random(rules: &GraphRules, side: usize, random: &mut Rng) -> Draft {
    let (length, alphabet) = (rules.bounds.letters.start() + pick(random, 3), 2 + pick(random, 4));
    let mut words = vec![(0..length).map(|_| pick(random, alphabet)).collect::<Vec<_>>()];
    for _ in 0..side + 2 {
        let mut next = words[words.len() - 1 - pick(random, words.len().min(3))].clone();
        for _ in 0..1 + usize::from(chance(random, 15)) {
            next[pick(random, length)] = pick(random, alphabet);
        }
        words.push(next);
    }
    let mut list: Vec<String> = words.iter().map(|it| word(it)).collect();
    let ends = [list[0].clone(), list[list.len() - 1].clone()];
    let lists_start = rules.bounds.shape != Shape::UnlistedStart && chance(random, 30);
    let lists_target = chance(random, 90);
    list.retain(|it| (lists_start || *it != ends[0]) && (lists_target || *it != ends[1]));
    shuffle(random, &mut list);
    of_words(&[&ends[..], &list].concat())
}
