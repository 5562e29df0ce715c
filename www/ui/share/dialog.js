// Sharing the current scene.

/** @param {import("../app.js").Ui} ui */
export function openShare({ store }) {
  navigator.clipboard.writeText(new URL(store.link ?? "", location.href).href);
}
