// What our own pages add to their one element, which they mark with `data-page`: the Scene in the
// fragment and, on the full page, pasting anywhere and memory across a reload.

import { boardOfLink, openLink, openText } from "./state/input.js";
import { isInText, onRefresh } from "./ui/dom.js";

/** @import { Ui } from "./ui/app.js" */
/** @typedef {{ link?: string | null, isChosen?: boolean, chosenLanguage?: Ui["chosenLanguage"], chosenTheme?: Ui["chosenTheme"] }} Memory */

const KEY = "bfs-playground";
const SAVE_PAUSE_MS = 400;

/** Touching `localStorage` throws in a sandboxed frame, and writing throws when it is full. @template T @param {() => T} action */
function tryStorage(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @returns {Memory} */
function recall() {
  return tryStorage(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? {};
}

/** The board that the full page was left on. */
export function rememberedBoard() {
  const { link, isChosen = false } = recall();
  return link ? tryStorage(() => ({ ...boardOfLink(link), isChosen })) : undefined;
}

/** @param {Ui} ui */
export function runFullPage(ui) {
  const { store, host } = ui;
  const { chosenLanguage, chosenTheme } = recall();
  ui.set({
    chosenLanguage: chosenLanguage ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en"),
    chosenTheme,
  });
  const detectedLanguage = chosenLanguage ? undefined : ui.chosenLanguage;

  /** The board that the fragment stands for. @type {unknown} */
  let linked;
  const openFragment = (/** @type {string} */ url) => {
    const { hash } = new URL(url);
    if (hash) openLink(store, hash);
    linked = store.scene;
  };
  const save = () => {
    // A file that was saved with a board of its own always opens on that board.
    const board = host.hasAttribute("scene")
      ? recall()
      : { link: store.link, isChosen: store.board.isChosen };
    const language = ui.chosenLanguage === detectedLanguage ? undefined : ui.chosenLanguage;
    tryStorage(() =>
      localStorage.setItem(
        KEY,
        JSON.stringify({ ...board, chosenLanguage: language, chosenTheme: ui.chosenTheme }),
      ),
    );
  };

  let timer = 0;
  onRefresh(ui.element, () => {
    const root = document.documentElement;
    // Setting it restyles the whole page, even to the value that it has.
    if (root.lang !== ui.language) root.lang = ui.language;
    root.style.colorScheme = ui.chosenTheme ?? "";
    // Once the board has moved on, a reload must bring back the board and not the link.
    if (location.hash && store.scene !== linked)
      history.replaceState(null, "", location.href.split("#")[0]);
    clearTimeout(timer);
    if (store.lanes[0].isInstant || !store.outline.maze) timer = setTimeout(save, SAVE_PAUSE_MS);
  });
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  // A frame can come between the change and its event, and clear the fragment.
  addEventListener("hashchange", ({ newURL }) => openFragment(newURL));
  // What lands beside the element is meant for it too.
  addEventListener("keydown", (event) => event.target === host || ui.onKey(event));
  for (const type of /** @type {const} */ (["dragover", "drop"]))
    addEventListener(type, (event) => event.target === host || ui.onDrag(event));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isInText(event)) openText(store, text);
  });
  openFragment(location.href);
}
