// The Share dialog: a preview, and one way to share at a time.

import { button, copyButton, download, field, iconButton, segments } from "../../ui/controls.js";
import { h, keyed, refresh, signal } from "../../ui/dom.js";
import { isLocal, ownAddress, pageAt } from "./address.js";
import { recordGif } from "./gif.js";
import { painter, timelineLength } from "./picture.js";
import {
  frameSnippet,
  markdownSnippet,
  pageFile,
  SCRIPT_NAME,
  scriptFile,
  scriptSnippet,
} from "./snippets.js";

/** @import { Ui } from "../../ui/ui.js" */
/** @import { Props } from "../../ui/dom.js" */
/** @import { Key } from "../../ui/strings/index.js" */

const FORMS = /** @type {const} */ (["link", "script", "frame", "picture", "file"]);
/** A text box freezes on much more; Copy still takes it all. */
const MAX_SHOWN_LENGTH = 60_000;

/** @param {Ui} ui */
export function openShare(ui) {
  ui.store.playhead.pause();
  const dialog = ui.root.querySelector("dialog") ?? ui.root.appendChild(shareDialog(ui));
  // Filled first, so that there is something to take the focus.
  for (const part of dialog.children) refresh(part);
  dialog.showModal();
}

/** @param {Ui} ui */
function shareDialog(ui) {
  const { store, t } = ui;
  // The element draws no frames off screen, where it may be scrolled under the dialog.
  /** @type {Ui["signal"]} */
  const own = (initial) => signal(initial, () => refresh(dialog));
  const form = own(/** @type {typeof FORMS[number]} */ ("link"));
  const address = own(ownAddress());
  const pictureName = own("bfs-playground.gif");
  /** @type {string | null} */
  let link = null;
  /** Stands for the GIF that is being made. */
  const recording = own(/** @type {symbol | undefined} */ (undefined));
  const progress = own(0);
  const wasInterrupted = own(false);

  /** @param {Key} key @param {() => unknown} onclick @param {Props} [props] */
  const action = (key, onclick, props) => button(() => t(key), onclick, props);
  /** @param {typeof FORMS[number]} name @param {Node[]} children */
  const only = (name, ...children) =>
    h("div", { class: "row", hidden: () => form.get() !== name }, ...children);

  const snippet = () => {
    const page = pageAt(address.get());
    if (link && form.get() === "file") return scriptSnippet(ui, link, SCRIPT_NAME);
    if (!link || !page) return "";
    if (form.get() === "script") return scriptSnippet(ui, link, new URL(SCRIPT_NAME, page).href);
    if (form.get() === "frame") return frameSnippet(ui, link, page);
    return form.get() === "link" ? page + link : markdownSnippet(ui, link, page, pictureName.get());
  };
  const warning = () => {
    const page = pageAt(address.get());
    if (!link) return t("share.tooBig");
    if (form.get() === "picture" && wasInterrupted.get()) return t("share.interrupted");
    if (form.get() === "file") return "";
    return page ? (isLocal(page) ? t("share.local") : "") : t("share.badAddress");
  };

  const canvas = h("canvas", { role: "img", "aria-label": () => t("share.preview") });
  const preview = keyed(
    h("div", "preview"),
    () => [
      store.searches.main,
      store.searches.main.status,
      store.playhead.time,
      store.playhead.move,
      ui.palette,
      ui.language,
    ],
    () => {
      link = store.document.link;
      painter(ui, canvas)();
      return [canvas];
    },
  );

  /** @param {string} extension @param {Blob} picture */
  const savePicture = (extension, picture) => {
    pictureName.set(`bfs-playground.${extension}`);
    download(pictureName.get(), picture);
  };
  const isStill = () => timelineLength(store) === 0;
  const toggleGif = async () => {
    const token = recording.get() || isStill() ? undefined : Symbol();
    progress.set(0);
    wasInterrupted.set(false);
    recording.set(token);
    if (!token) return;
    const gif = await recordGif(ui, (share) => {
      if (recording.get() === token) progress.set(share);
      return recording.get() === token;
    });
    if (recording.get() !== token) return;
    recording.set(undefined);
    wasInterrupted.set(!gif);
    if (gif) savePicture("gif", gif);
  };

  const copy = copyButton({ t, signal: own }, snippet);
  copy.className = "primary";
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: "share",
      "aria-label": () => t("share"),
      onclose: () => recording.set(undefined),
      // The backdrop counts as the dialog itself, which its content otherwise covers.
      onpointerdown: (event) => event.target === dialog && dialog.close(),
      // Undo must not act on the board behind.
      onkeydown: (event) => event.stopPropagation(),
    },
    h(
      "div",
      "stack",
      h(
        "div",
        "row spread",
        h("h2", {}, () => t("share")),
        iconButton(
          "close",
          () => t("close"),
          () => dialog.close(),
          { class: "icon quiet" },
        ),
      ),
      preview,
      segments(() => t("share.form"), {
        options: FORMS.map((name) => [name, () => t(`share.${name}`)]),
        value: form.get,
        choose: form.set,
      }),
      h("p", "note", () => t(`share.${form.get()}Note`)),
      only(
        "picture",
        action("share.png", () => canvas.toBlob((png) => png && savePicture("png", png))),
        button(() => t(recording.get() ? "cancel" : "share.gif"), toggleGif, {
          "aria-disabled": isStill,
        }),
        h("progress", {
          hidden: () => !recording.get(),
          "aria-label": () => t("share.gif"),
          value: progress.get,
        }),
      ),
      only(
        "file",
        action("share.html", () => download("bfs-playground.html", pageFile(ui, link))),
        action("share.js", () => download(SCRIPT_NAME, scriptFile())),
      ),
      h(
        "div",
        { class: "snippet", hidden: () => !snippet() },
        h("textarea", {
          readonly: true,
          rows: 4,
          "aria-label": () => t("share.snippet"),
          value: () => snippet().slice(0, MAX_SHOWN_LENGTH),
          onfocus: (event) => event.target.select(),
        }),
        copy,
      ),
      field(
        () => t("share.address"),
        h("input", {
          inputmode: "url",
          spellcheck: "false",
          value: address.get(),
          oninput: (event) => address.set(event.target.value),
        }),
        { hidden: () => !link || form.get() === "file" },
      ),
      h("p", { class: "error", role: "alert", hidden: () => !warning() }, warning),
    ),
  );
  return dialog;
}
