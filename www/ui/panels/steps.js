// The queue in order, the running line of code, and the pace of the timeline.

import { labelText } from "../../draw/maze.js";
import { languagesFor, listing } from "../../lessons/listing.js";
import { positionOf } from "../../state/cells.js";
import { laneName } from "../boards.js";
import { button, copyButton, field, panel, segments, select } from "../controls.js";
import { h, keyed, onRefresh } from "../dom.js";
import { coordinates, frontierName, planeName, tilesText } from "../words.js";

/** @import { Entry } from "../../../build/core.js" */
/** @import { Lane } from "../../state/lane.js" */
/** @import { Ui } from "../app.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const UNITS = /** @type {const} */ (["check", "dequeue", "layer"]);
/** @type {Record<string, string>} */
const LANGUAGE_NAMES = { python: "Python", java: "Java", cpp: "C++" };
/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @param {string} letters @returns {string[]} */
function permutations(letters) {
  if (letters.length < 2) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, "")).map((rest) => first + rest),
  );
}

/** @param {Ui} ui @param {Lane} lane @param {Entry} entry */
function entryView({ store, t }, lane, { cell, plane, label, estimate, backward, tiles }) {
  const isGuided = lane.outline.algorithm === "astar" || lane.outline.algorithm === "greedy";
  const distance = h("b", {}, labelText(label), isGuided && ` + ${labelText(estimate)}`);
  if (tiles.length)
    return h(
      "li",
      { class: "mini", "data-backward": backward },
      tilesText(tiles, lane.scene.cols),
      "\n",
      distance,
    );
  const place = { cell, plane: (lane.outline.maze?.planes ?? 1) > 1 ? plane : undefined };
  /** @param {typeof place | undefined} focus */
  const point = (focus) => () => {
    store.focus = focus;
    store.changed();
  };
  const chip = button(
    `${coordinates(lane.scene, positionOf(lane.scene, cell))} ${planeName(t, lane, plane)} `,
    point(place),
    {
      class: "chip",
      "data-backward": backward,
      "aria-current": () => store.focus?.cell === cell,
      onpointerenter: point(place),
      onfocus: point(place),
      onpointerleave: (event) => event.pointerType === "touch" || point(undefined)(),
      onblur: point(undefined),
    },
  );
  chip.append(distance);
  return h("li", {}, chip);
}

/** @param {Ui} ui @param {() => Lane} lane */
function queueView(ui, lane) {
  const { store, t } = ui;
  const moment = () => lane().moment(store.playhead.tick);
  const title = () =>
    t("waiting", { frontier: frontierName(t, lane()), n: moment()?.waiting ?? 0 });
  const entries = () => {
    const { head = [], tail = [], waiting = 0 } = moment() ?? {};
    const skipped = waiting - head.length - tail.length;
    const view = (/** @type {Entry} */ entry) => entryView(ui, lane(), entry);
    return [
      ...head.map(view),
      skipped > 0 && h("li", "note", `… ${t("more", { n: skipped })} …`),
      ...tail.map(view),
    ];
  };
  return h(
    "div",
    { class: "stack tight", hidden: () => !lane().outline.traced },
    h("p", "note", title),
    keyed(
      h("ol", { class: "queue", tabindex: 0, "aria-label": title }),
      () => [moment(), ui.language],
      entries,
    ),
  );
}

/** @param {Ui} ui @param {() => Lane} lane */
function codeView(ui, lane) {
  const { store, t } = ui;
  /** @type {ReturnType<typeof languagesFor>[number]} */
  let preferred = "python";
  const languages = () => languagesFor(lane());
  const language = () => (languages().includes(preferred) ? preferred : languages()[0]);
  let shown = listing(lane(), language());
  const code = h("pre", {
    class: "code",
    tabindex: 0,
    role: "group",
    "aria-label": () => t("code"),
  });
  keyed(
    code,
    () => [lane(), language()],
    () => {
      shown = listing(lane(), language());
      return shown.lines.map((line) => h("span", {}, `${line}\n`));
    },
  );
  /** @type {Element | undefined} */
  let running;
  onRefresh(code, () => {
    const moment = lane().moment(store.playhead.tick);
    const line = moment && code.children[shown.lineAt(moment)];
    if (line === running) return;
    running?.removeAttribute("aria-current");
    running = line;
    if (!(line instanceof HTMLElement)) return;
    line.setAttribute("aria-current", "step");
    // scrollIntoView would scroll the page as well.
    const top = line.offsetTop - code.scrollTop;
    if (top < 0 || top + line.offsetHeight > code.clientHeight)
      code.scrollTop = line.offsetTop - code.clientHeight / 2;
  });
  const tabs = () =>
    segments(
      () => t("code"),
      languages().map((each) => [each, () => LANGUAGE_NAMES[each] ?? t("pseudocode")]),
      language,
      (next) => {
        preferred = next;
        store.changed();
      },
    );
  return h(
    "div",
    "stack tight",
    h(
      "div",
      "row spread",
      keyed(h("div"), languages, () => [tabs()]),
      copyButton(ui, () => `${shown.lines.join("\n")}\n`),
    ),
    code,
  );
}

/** @param {Ui} ui */
export function stepsPanel(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  let index = 1;
  const lane = () => store.lanes[index] ?? store.lanes[0];
  /** @param {Partial<typeof playhead>} change */
  const pace = (change) => {
    Object.assign(playhead, change);
    store.changed();
  };
  const orders = permutations("UDLR").map(
    (order) =>
      /** @type {[string, string]} */ ([order, [...order].map((way) => ARROWS[way]).join(" ")]),
  );
  const lanes = segments(
    () => t("algorithm"),
    [0, 1].map((each) => [each, () => laneName(ui, store.lanes[each])]),
    () => index,
    (next) => {
      index = next;
      store.changed();
    },
  );
  return panel(
    "steps",
    () => t("stepsPanel"),
    h(
      "div",
      "row",
      field(
        () => t("unit"),
        select(
          () => UNITS.map((unit) => [unit, t(`unit.${unit}`)]),
          () => playhead.unit,
          (unit) => pace({ unit }),
        ),
      ),
      field(
        () => t("speed"),
        select(
          () => SPEEDS.map((speed) => [String(speed), `${speed}×`]),
          () => playhead.speed,
          (speed) => pace({ speed: Number(speed) }),
        ),
      ),
      field(
        () => t("order"),
        select(
          () => orders,
          () => store.scene.order,
          (order) => store.edit({ order }),
        ),
        { hidden: () => store.scene.moves === "knight" },
      ),
    ),
    h("div", { hidden: () => store.lanes.length === 1 }, lanes),
    queueView(ui, lane),
    codeView(ui, lane),
  );
}
