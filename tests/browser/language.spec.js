import { COURSE } from "../../www/kinds/index.js";
import { BOARD } from "../../www/ui/strings/board.js";
import { CHECK } from "../../www/ui/strings/check.js";
import { CONTROLS } from "../../www/ui/strings/controls.js";
import { INPUT } from "../../www/ui/strings/input.js";
import { STEPS } from "../../www/ui/strings/steps.js";
import { expect, open, test } from "./helpers.js";
import { casesOf, UNSOLVABLE_PUZZLE } from "./inputs.js";

/** Names that Korean learners write in Latin letters too. */
const LOANS =
  /\b(English|LeetCode|CSES|AtCoder|ABC\d+|MovingAI|Shift|Esc|Python|Pyodide|JavaScript|Java|list|collections\.deque|BFS|DFS|IDA|inversion|IMPOSSIBLE|YES|NO|[a-f]+|[a-z]+(-[\da-z]+)+|movingai|tiles|\w+(?=[([]))\b/g;

/** The English words in all that can be seen or heard, outside code and the reader's own text. */
async function englishIn(board) {
  await board.painted();
  const texts = await board.element.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("*")]
      .filter((it) => (it.closest("select") ?? it).checkVisibility())
      .flatMap((it) => [
        ...["aria-label", "aria-valuetext", "title"].map((name) => it.getAttribute(name) ?? ""),
        ...[...it.childNodes].map((node) => (it.closest("pre, textarea") ? "" : (node.data ?? ""))),
      ]),
  );
  return texts.filter((text) => /[a-z]{3}|[{}]/i.test(text.replace(LOANS, "")));
}

test("every string has both languages, with the same placeholders", () => {
  const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  for (const [key, [en, ko]] of Object.entries({
    ...BOARD,
    ...CHECK,
    ...CONTROLS,
    ...INPUT,
    ...STEPS,
  })) {
    expect(placeholders(ko), key).toEqual(placeholders(en));
    expect(/[가-힣]/.test(en + ko) || en === ko, key).toBe(true);
  }
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("no English is left, errors included", async ({ board }) => {
    test.slow();
    await board.panel("내 코드");
    await board.element.getByText("내 답은 왜 틀렸을까?").click();
    await board.button("시간 초과").click();
    await board.element.getByText("다른 실수의 결과").click();
    expect(await englishIn(board)).toEqual([]);
    await board.panel("비교");
    await board.select("나란히 보기").selectOption("bidirectional");
    for (const tab of await board.element.getByRole("tab").all()) {
      await tab.click();
      await board.button("속도와 순서").click();
      expect(await englishIn(board)).toEqual([]);
    }
    const inputs = [
      ...casesOf("paste").filter(({ answer }) => answer === undefined),
      { input: UNSOLVABLE_PUZZLE },
      ...COURSE.map(({ entries }) => entries.at(-1)),
    ];
    for (const { input } of inputs) {
      await board.type(input);
      await board.result();
      await board.button("이전 단계").dispatchEvent("click");
      expect(await englishIn(board), input).toEqual([]);
    }
  });

  test("the language can be switched, and the choice is kept", async ({ page, board }) => {
    await expect(board.answer).toHaveText("15칸, 14번 이동");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await board.button("English").click();
    await expect(board.answer).toHaveText("15 cells, 14 moves");
    await open(page);
    await expect(board.answer).toHaveText("15 cells, 14 moves");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
