// bfs-figure.js: the element alone. What plays it is fetched from beside this file when it is needed.

import { defineElement } from "../element/index.js";

/** @import { BuildName } from "../element/shell.js" */

const FILES = { player: "bfs-player.js", whole: "bfs-playground.js" };

const own = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript
);
/** Those on their way. @type {Map<BuildName, Promise<void>>} */
const fetches = new Map();

/** A script tag needs no CORS, and works from `file://`. @param {BuildName} name @returns {Promise<void>} */
const addScript = (name) =>
  new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(FILES[name], own?.src || document.baseURI).href;
    script.nonce = own?.nonce ?? "";
    script.dataset.fetched = "";
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`${script.src} could not be loaded`));
    document.head.append(script);
  });

if (globalThis.customElements && !customElements.get("bfs-playground")) {
  defineElement((name) => {
    const fetch = fetches.get(name) ?? addScript(name).finally(() => fetches.delete(name));
    fetches.set(name, fetch);
    return fetch;
  });
}
