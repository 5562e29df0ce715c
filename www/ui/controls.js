// The few kinds of control that the interface is made of.

import { h, keyed } from "./dom.js";

/** @import { Child, Props, Value } from "./dom.js" */
/** @typedef {() => string} Label */

/** Outlines in a 24 × 24 box. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M17 6v12l-8-6zM6 6v12",
  forward: "M7 6v12l8-6zM18 6v12",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  expand: "M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6",
  collapse: "M20 10h-6V4M4 14h6v6M14 10l6-6M10 14l-6 6",
  draw: "m4 20 1-5L16 4l4 4L9 19z",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  close: "M6 6l12 12M18 6 6 18",
};
const SVG = "http://www.w3.org/2000/svg";
const CONFIRMATION_MS = 1500;

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", name);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** @param {Child} label @param {() => unknown} onclick @param {Props} props */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/** @param {keyof typeof ICONS} name @param {Label} label @param {() => unknown} onclick @param {Props} props */
export function iconButton(name, label, onclick, props = {}) {
  return button(icon(name), onclick, {
    class: "icon",
    "aria-label": label,
    title: label,
    ...props,
  });
}

/** @param {Label} label @param {Node} control @param {Props} props */
export function field(label, control, props = {}) {
  return h("label", { class: "field", ...props }, h("span", {}, label), control);
}

/**
 * @template {string} T
 * @param {() => [value: T, label: string][]} options
 * @param {() => Value} value
 * @param {(value: T) => void} choose
 * @param {Props} props
 */
export function select(options, value, choose, props = {}) {
  const element = h("select", { value, onchange: (event) => choose(event.target.value), ...props });
  return keyed(
    element,
    () => options().flat(),
    () => options().map(([value, label]) => new Option(label, value)),
  );
}

/**
 * Buttons of which one is pressed.
 * @template T
 * @param {Label} label
 * @param {[value: T, label: Child][]} options
 * @param {() => T} current
 * @param {(value: T) => void} choose
 */
export function segments(label, options, current, choose) {
  const buttons = options.map(([value, text]) =>
    button(text, () => choose(value), { "aria-pressed": () => current() === value }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

/** A folded section. @param {string} name @param {Label} title @param {Child[]} children */
export function panel(name, title, ...children) {
  return h(
    "details",
    { class: "panel", "data-panel": name },
    h("summary", {}, h("h2", {}, title)),
    h("div", "stack", ...children),
  );
}

/** @param {{ t: import("./strings/index.js").Translate, changed: () => void }} ui @param {() => string} text @param {Label} [label] */
export function copyButton({ t, changed }, text, label = () => t("copy")) {
  /** @type {"copied" | "copyBlocked" | undefined} */
  let outcome;
  /** @param {typeof outcome} next */
  const show = (next) => {
    outcome = next;
    changed();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      show("copied");
    } catch {
      show("copyBlocked");
    }
    setTimeout(show, CONFIRMATION_MS);
  };
  return button(() => (outcome ? t(outcome) : label()), copy, { "aria-live": "polite" });
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
