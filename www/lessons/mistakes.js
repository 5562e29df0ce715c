// The cause and the fix of each classic mistake.

/** @import { Mistake } from "../../build/core.js" */
/** @import { Bilingual } from "./gallery.js" */

/** @type {Record<Mistake, { title: Bilingual, lesson: Bilingual }>} */
export const MISTAKES = {
  "counts-moves": {
    title: { en: "Counting moves, not cells", ko: "칸 수 대신 이동 횟수 세기" },
    lesson: {
      en: "The start is counted too. Start the distance from 1.",
      ko: "시작점도 세어야 합니다. 시작점의 거리를 1로 두어야 합니다.",
    },
  },
  "counts-cells": {
    title: { en: "Counting cells, not moves", ko: "이동 횟수 대신 칸 수 세기" },
    lesson: {
      en: "The start is not a move. Start the distance from 0.",
      ko: "시작점은 세지 않습니다. 시작점의 거리를 0으로 두어야 합니다.",
    },
  },
  "uses-stack": {
    title: { en: "A stack for a queue", ko: "큐 대신 스택 쓰기" },
    lesson: {
      en: "A stack searches depth first, so it can miss the shortest path. Use popleft(), not pop().",
      ko: "스택을 쓰면 깊이 우선 탐색이 되어 최단 거리를 놓칩니다. pop() 대신 popleft()로 꺼내야 합니다.",
    },
  },
  "marks-on-dequeue": {
    title: { en: "Marking too late", ko: "꺼낼 때 방문 처리하기" },
    lesson: {
      en: "A cell in the queue is queued again and again. Mark a cell when it is queued.",
      ko: "큐에 있는 칸을 여러 번 다시 넣게 됩니다. 큐에 넣을 때 방문 처리해야 합니다.",
    },
  },
  "swaps-rows-cols": {
    title: { en: "Rows and columns swapped", ko: "행과 열 바꿔 읽기" },
    lesson: {
      en: "That gives another board, or an index error. Check which size the input gives first.",
      ko: "다른 보드가 되거나 인덱스 오류가 납니다. 입력에서 행과 열의 순서를 확인해야 합니다.",
    },
  },
  "single-source": {
    title: { en: "Only the first source", ko: "시작점 하나만 넣기" },
    lesson: {
      en: "All the sources spread at once. Queue every source before the search.",
      ko: "모든 시작점에서 동시에 퍼집니다. 탐색 전에 시작점을 모두 큐에 넣어야 합니다.",
    },
  },
  "flat-visited": {
    title: { en: "Marking only the cell", ko: "칸으로만 방문 처리하기" },
    lesson: {
      en: "The first visit blocks a later one with more budget or keys. Mark the whole state: visited[row][col][extra].",
      ko: "남은 횟수나 열쇠가 달라도 다시 방문하지 못합니다. visited[행][열][상태]로 방문 처리해야 합니다.",
    },
  },
  "hazard-tie": {
    title: { en: "A tie with the hazard", ko: "위험과 동시에 도착하기" },
    lesson: {
      en: "A cell is safe only if the walker is there first. Use <, not <=.",
      ko: "위험보다 먼저 도착한 칸만 안전합니다. <= 대신 <를 써야 합니다.",
    },
  },
  "blank-wraps": {
    title: { en: "The blank leaves its row", ko: "행을 넘어가는 빈칸" },
    lesson: {
      en: "In a flat array, ±1 can leave the row. Check the row and the column, not the index.",
      ko: "1차원 배열에서 ±1은 행의 끝을 넘어갑니다. 인덱스 대신 행과 열의 범위를 확인해야 합니다.",
    },
  },
};

/** @type {Bilingual} */
export const REVISITED_START = {
  en: "With distances kept in the maze, the start's 1 looks open and is visited twice. The answer does not change.",
  ko: "거리를 미로에 저장하면 시작점의 1이 길로 보여 두 번 방문합니다. 답은 달라지지 않습니다.",
};
