// The cause and the fix of each classic mistake.

/** @import { Mistake } from "../../build/core.js" */
/** @import { Bilingual } from "./gallery.js" */

/** @type {Record<Mistake, { title: Bilingual, lesson: Bilingual }>} */
export const MISTAKES = {
  "counts-moves": {
    title: { en: "Counting moves, not cells", ko: "칸 수 대신 이동 횟수 세기" },
    lesson: {
      en: "The answer is one more than the moves between cells. Start the distance from 1.",
      ko: "답은 칸 사이의 이동 횟수보다 1 큽니다. 시작점의 거리를 1로 두어야 합니다.",
    },
  },
  "counts-cells": {
    title: { en: "Counting cells, not moves", ko: "이동 횟수 대신 칸 수 세기" },
    lesson: {
      en: "Standing on the start is not a move. Start the distance from 0.",
      ko: "시작점에 서 있는 것은 이동이 아닙니다. 시작점의 거리를 0으로 두어야 합니다.",
    },
  },
  "uses-stack": {
    title: { en: "A stack for a queue", ko: "큐 대신 스택 쓰기" },
    lesson: {
      en: "Taking the newest entry searches depth first, so the first visit may be by a long path. Take the oldest: popleft(), not pop().",
      ko: "나중에 넣은 것부터 꺼내면 깊이 우선 탐색이 되어 최단 거리를 놓칩니다. pop() 대신 popleft()로 꺼내야 합니다.",
    },
  },
  "marks-on-dequeue": {
    title: { en: "Marking too late", ko: "꺼낼 때 방문 처리하기" },
    lesson: {
      en: "A waiting cell is queued again by each neighbour, and the copies multiply. Mark a cell when it is queued.",
      ko: "큐에 있는 칸을 이웃마다 다시 넣어 중복이 불어납니다. 큐에 넣을 때 방문 처리해야 합니다.",
    },
  },
  "swaps-rows-cols": {
    title: { en: "Rows and columns swapped", ko: "행과 열 바꿔 읽기" },
    lesson: {
      en: "The rows get the wrong length: another board, or an index error. Check which size the input gives first.",
      ko: "행의 길이가 달라져 다른 보드가 되거나 인덱스 오류가 납니다. 입력에서 가로와 세로의 순서를 확인해야 합니다.",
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
    title: { en: "One mark for each cell", ko: "칸으로만 방문 처리하기" },
    lesson: {
      en: "An early visit shuts out a later one that has more budget or keys. Mark the whole state: visited[row][col][extra].",
      ko: "먼저 온 방문이 횟수나 열쇠가 더 많은 방문을 막습니다. visited[행][열][상태]로 방문 처리해야 합니다.",
    },
  },
  "hazard-tie": {
    title: { en: "A tie with the hazard", ko: "위험과 동시에 도착하기" },
    lesson: {
      en: "A cell is safe only if the walker gets there first. Compare with <, not <=.",
      ko: "위험보다 먼저 도착한 칸만 안전합니다. <= 대신 <로 비교해야 합니다.",
    },
  },
  "blank-wraps": {
    title: { en: "The blank wraps round", ko: "행을 넘어가는 빈칸" },
    lesson: {
      en: "In a flat array, ±1 crosses the end of a row. Check the row and the column, not the index.",
      ko: "1차원 배열에서 ±1은 행의 끝을 넘어갑니다. 인덱스 대신 행과 열의 범위를 확인해야 합니다.",
    },
  },
};

/** @type {Bilingual} */
export const REVISITED_START = {
  en: "If distances are written into the maze itself, the start's 1 still means open, so it is visited again. The answer does not change.",
  ko: "거리를 미로에 직접 적으면 시작점의 1이 길로 보여 한 번 더 방문합니다. 답은 달라지지 않습니다.",
};
