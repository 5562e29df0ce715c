// Every rule set, ordered as a course.

import { COURSE } from "../kinds/index.js";
import { openText } from "../state/input.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Ui } from "../ui/ui.js" */
/** @import { Lesson } from "../lessons/course.js" */

/** Learners call the judges by these names too. @type {Record<string, string | undefined>} */
const NICKNAMES = { boj: "baekjoon 백준", programmers: "프로그래머스", leetcode: "리트코드" };

/** @param {Ui} ui */
export function pickerView(ui) {
  const { store, t } = ui;
  const query = ui.signal("");
  const box = h("input", { type: "search", oninput: (event) => query.set(event.target.value) });
  /** @param {Lesson} lesson */
  const matches = ({ rules, title }) => {
    const names =
      `${rules} ${NICKNAMES[rules.split("-")[0]] ?? ""} ${title.en} ${title.ko}`.toLowerCase();
    return query
      .get()
      .toLowerCase()
      .replace(/(?<=\d)번/g, "")
      .split(/\s+/)
      .every((word) => names.includes(word));
  };
  /** @param {Lesson} lesson */
  const entry = (lesson) => {
    const open = () => {
      openText(store.document, lesson.input, lesson.rules);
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
          "aria-current": () => store.document.problem.rules === lesson.rules,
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
  return [
    field(() => t("findProblem"), box),
    h("p", { role: "status" }, () =>
      COURSE.some(({ entries }) => entries.some(matches)) ? "" : t("noProblem"),
    ),
    ...chapters,
  ];
}
