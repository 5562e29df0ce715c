//! The cause and the fix of each mistake, for the command and for the page.

use super::Mistake;
use serde::Serialize;

/// A text in both of the interface's languages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Bilingual {
    pub en: &'static str,
    pub ko: &'static str,
}

const fn both(en: &'static str, ko: &'static str) -> Bilingual {
    Bilingual { en, ko }
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Advice {
    pub title: Bilingual,
    pub cause: Bilingual,
    pub fix: Bilingual,
}

impl Mistake {
    pub fn advice(self) -> Advice {
        match self {
            Self::CountsMoves => Advice {
                title: both("Counting moves, not cells", "칸 수 대신 이동 횟수 세기"),
                cause: both(
                    "The program counts the moves between cells, and the judge counts one more.",
                    "이동 횟수를 세고 있지만, 정답은 그보다 1 큽니다.",
                ),
                fix: both("Give the start a distance of 1.", "시작점의 거리를 1로 두세요."),
            },
            Self::CountsCells => Advice {
                title: both("Counting cells, not moves", "이동 횟수 대신 칸 수 세기"),
                cause: both(
                    "The program counts the start too, and the judge counts only the moves.",
                    "시작점까지 세고 있지만, 정답은 이동 횟수만 셉니다.",
                ),
                fix: both(
                    "Give the start a distance of 0, or subtract 1 at the end.",
                    "시작점의 거리를 0으로 두거나 마지막에 1을 빼세요.",
                ),
            },
            Self::UsesStack => Advice {
                title: both("A stack for a queue", "큐 대신 스택 쓰기"),
                cause: both(
                    "The program takes from the end that it adds to, so it searches depth first.",
                    "넣은 쪽에서 다시 꺼내므로 깊이 우선 탐색이 됩니다.",
                ),
                fix: both(
                    "Take from the front of the queue: popleft(), not pop().",
                    "pop() 대신 popleft()로 큐의 앞에서 꺼내세요.",
                ),
            },
            Self::MarksOnDequeue => Advice {
                title: both("Marking too late", "꺼낼 때 방문 처리하기"),
                cause: both(
                    "A cell is marked only when it leaves the queue, so it is queued again and again.",
                    "큐에서 꺼낼 때 방문 처리하므로 같은 칸을 여러 번 넣게 됩니다.",
                ),
                fix: both(
                    "Mark a cell at the moment that you queue it.",
                    "큐에 넣을 때 방문 처리하세요.",
                ),
            },
            Self::SwapsRowsCols => Advice {
                title: both("Rows and columns swapped", "행과 열 바꿔 읽기"),
                cause: both(
                    "The program reads the header's rows as columns, and its columns as rows.",
                    "첫 줄의 행과 열을 서로 바꿔 읽습니다.",
                ),
                fix: both(
                    "Check which of the two the header gives first.",
                    "입력에 행과 열 중 무엇이 먼저 나오는지 확인하세요.",
                ),
            },
            Self::SingleSource => Advice {
                title: both("Only the first source", "시작점 하나만 넣기"),
                cause: both(
                    "The search starts from the first source alone.",
                    "첫 번째 시작점에서만 탐색합니다.",
                ),
                fix: both(
                    "Queue every source, at distance 0, before the loop begins.",
                    "탐색 전에 시작점을 모두 거리 0으로 큐에 넣으세요.",
                ),
            },
            Self::FlatVisited => Advice {
                title: both("Marking only the cell", "칸으로만 방문 처리하기"),
                cause: both(
                    "One mark a cell shuts out a later visit that has more budget left, or other keys.",
                    "남은 횟수나 열쇠가 달라도 같은 칸을 다시 방문하지 못합니다.",
                ),
                fix: both(
                    "Index the marks by the cell and by what the walker carries.",
                    "visited[행][열][상태]로 방문 처리하세요.",
                ),
            },
            Self::HazardTie => Advice {
                title: both("A tie with the hazard", "위험과 동시에 도착하기"),
                cause: both(
                    "The walker enters a cell on the same turn as the hazard.",
                    "위험과 같은 턴에 도착하는 칸에도 들어갑니다.",
                ),
                fix: both(
                    "Spread the hazard first, or enter only where the walker arrives strictly earlier.",
                    "위험을 먼저 퍼뜨리거나, 위험보다 먼저 도착하는 칸에만 들어가세요.",
                ),
            },
            Self::BlankWraps => Advice {
                title: both("The blank leaves its row", "행을 넘어가는 빈칸"),
                cause: both(
                    "Moving the blank by 1 in a flat array takes it across the end of a row.",
                    "1차원 배열에서 빈칸을 1만큼 옮기면 행의 끝을 넘어갑니다.",
                ),
                fix: both(
                    "Work out its row and column, and check both against the board's edges.",
                    "인덱스 대신 행과 열을 구해 범위를 확인하세요.",
                ),
            },
        }
    }
}
