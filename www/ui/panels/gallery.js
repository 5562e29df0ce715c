// Every rule set, ordered as a course.

import { COURSE } from "../../lessons/gallery.js";
import { openText } from "../../state/input.js";
import { field, panel } from "../controls.js";
import { h } from "../dom.js";

/** @import { Ui } from "../app.js" */
/** @typedef {typeof COURSE[number]["entries"][number]} Lesson */

/** Learners call the judges by these names too. @type {Record<string, string | undefined>} */
const NICKNAMES = { boj: "baekjoon 백준", programmers: "프로그래머스", leetcode: "리트코드" };

/** @param {Ui} ui */
export function galleryPanel(ui) {
  const { store, t } = ui;
  const query = h("input", { type: "search", oninput: () => store.changed() });
  /** @param {Lesson} lesson */
  const matches = ({ rules, title }) => {
    const names =
      `${rules} ${NICKNAMES[rules.split("-")[0]] ?? ""} ${title.en} ${title.ko}`.toLowerCase();
    return query.value
      .toLowerCase()
      .replace(/(?<=\d)번/g, "")
      .split(/\s+/)
      .every((word) => names.includes(word));
  };
  /** @param {Lesson} lesson */
  const entry = (lesson) => {
    const open = () => {
      openText(store, lesson.input, lesson.rules);
      ui.showBoard();
    };
    return h(
      "li",
      { hidden: () => !matches(lesson) },
      h(
        "button",
        {
          type: "button",
          class: "card lesson",
          onclick: open,
          "aria-current": () => store.scene.rules === lesson.rules,
        },
        h("b", {}, () => lesson.title[ui.language]),
        h("code", {}, lesson.rules),
        h("span", "note", () => lesson.idea[ui.language]),
      ),
    );
  };
  const chapters = COURSE.map(({ title, entries }) =>
    h(
      "div",
      { class: "stack tight", hidden: () => !entries.some(matches) },
      h("h3", {}, () => title[ui.language]),
      h("ul", "stack tight", ...entries.map(entry)),
    ),
  );
  return panel(
    "gallery",
    () => t("galleryPanel"),
    field(() => t("findProblem"), query),
    h("p", { role: "status" }, () =>
      COURSE.some(({ entries }) => entries.some(matches)) ? "" : t("noProblem"),
    ),
    ...chapters,
  );
}
