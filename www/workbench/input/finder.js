// Finding a problem by whatever a learner calls it: `토마토`, `tomato`, `BOJ2206`, `백준 7576번`, its address.

import { ruleSet } from "../../core/catalogue.js";

/** @import { Lesson } from "../../boards/course.js" */

/** Learners call the judges by these names too. @type {Record<string, string | undefined>} */
const NICKNAMES = {
  boj: "baekjoon acmicpc 백준",
  programmers: "school learn courses 30 lessons 프로그래머스",
  leetcode: "lc 리트코드 릿코드",
  cses: "problemset task",
  atcoder: "contests tasks 앳코더",
};
/** These come with a problem's number or its address, and tell nothing. */
const FILLER = /^(https?|www|com|net|co|kr|jp|fi|problems?|description|no|번|문제|번문제)$/;

/** Letters and numbers apart, without case or punctuation. @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\d+|\p{L}+/gu) ?? [];

/** @param {string} query @returns {(lesson: Lesson) => boolean} */
export function finder(query) {
  const all = wordsOf(query);
  const wanted = all.length > 1 ? all.filter((word) => !FILLER.test(word)) : all;
  return ({ rules, title: idea }) => {
    const { title, site = "" } = ruleSet(rules);
    const names = [rules, NICKNAMES[site], title.en, title.ko, title.original, idea.en, idea.ko];
    const words = wordsOf(names.join(" "));
    // Korean is spaced as each writer likes; and taken apart, a half-typed syllable matches too.
    const letters = words.join("").normalize("NFD");
    return wanted.every((word) =>
      /^\d/.test(word)
        ? words.some((it) => it.startsWith(word))
        : letters.includes(word.normalize("NFD")),
    );
  };
}

/**
 * To a Korean learner, a number alone is BOJ's problem.
 * @template {{ entries: Lesson[] }} Chapter
 * @param {Chapter[]} chapters
 * @param {string} query
 * @param {string} language
 * @returns {Chapter[]}
 */
export function favouriteFirst(chapters, query, language) {
  const id = language === "ko" && `boj-${wordsOf(query).filter((word) => !FILLER.test(word))}`;
  const rank = (/** @type {Lesson} */ { rules }) => (rules === id ? 0 : 1);
  return chapters
    .map((it) => ({ ...it, entries: it.entries.toSorted((a, b) => rank(a) - rank(b)) }))
    .sort((a, b) => rank(a.entries[0]) - rank(b.entries[0]));
}
