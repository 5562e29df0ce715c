// The Share dialog: a preview, and one way to share at a time.

import { button, copyButton, download, field, iconButton, segments } from "../controls.js";
import { h, keyed, refresh } from "../dom.js";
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

/** @import { Ui } from "../app.js" */
/** @import { Props } from "../dom.js" */
/** @import { Key } from "../strings/index.js" */

const FORMS = /** @type {const} */ (["link", "script", "frame", "picture", "file"]);
/** A text box freezes on much more; Copy still takes it all. */
const MAX_SHOWN_LENGTH = 60_000;

/** @param {Ui} ui */
export function openShare(ui) {
  ui.store.playhead.pause();
  const dialog = ui.element.querySelector("dialog") ?? ui.element.appendChild(shareDialog(ui));
  // Filled first, so that there is something to take the focus.
  for (const part of dialog.children) refresh(part);
  dialog.showModal();
}

/** @param {Ui} ui */
function shareDialog(ui) {
  const { store, t } = ui;
  /** @type {typeof FORMS[number]} */
  let form = "link";
  let address = ownAddress();
  let pictureName = "bfs-playground.gif";
  /** @type {string | null} */
  let link = null;
  /** The GIF that is being made. @type {{ share: number } | undefined} */
  let recording;
  let wasInterrupted = false;

  // The element draws no frames off screen, where it may be scrolled under the dialog.
  const changed = () => refresh(dialog);
  /** @param {Key} key @param {() => unknown} onclick @param {Props} [props] */
  const action = (key, onclick, props) => button(() => t(key), onclick, props);
  /** @param {typeof form} name @param {Node[]} children */
  const only = (name, ...children) =>
    h("div", { class: "row", hidden: () => form !== name }, ...children);

  const snippet = () => {
    const page = pageAt(address);
    if (link && form === "file") return scriptSnippet(ui, link, SCRIPT_NAME);
    if (!link || !page) return "";
    if (form === "script") return scriptSnippet(ui, link, new URL(SCRIPT_NAME, page).href);
    if (form === "frame") return frameSnippet(ui, link, page);
    return form === "link" ? page + link : markdownSnippet(ui, link, page, pictureName);
  };
  const warning = () => {
    const page = pageAt(address);
    if (!link) return t("share.tooBig");
    if (form === "picture" && wasInterrupted) return t("share.interrupted");
    if (form === "file") return "";
    return page ? (isLocal(page) ? t("share.local") : "") : t("share.badAddress");
  };

  const canvas = h("canvas", { role: "img", "aria-label": () => t("share.preview") });
  const preview = keyed(
    h("div", "preview"),
    () => [
      store.lanes[0],
      store.lanes[0].status,
      store.playhead.tick,
      store.playhead.move,
      store.playhead.isOnSolution,
      ui.palette,
      ui.language,
    ],
    () => {
      link = store.link;
      painter(ui, canvas)();
      return [canvas];
    },
  );

  /** @param {string} extension @param {Blob} picture */
  const savePicture = (extension, picture) => {
    pictureName = `bfs-playground.${extension}`;
    download(pictureName, picture);
    changed();
  };
  const isStill = () => timelineLength(store) === 0;
  const toggleGif = async () => {
    const own = recording || isStill() ? undefined : { share: 0 };
    [recording, wasInterrupted] = [own, false];
    changed();
    if (!own) return;
    const gif = await recordGif(ui, (share) => {
      own.share = share;
      changed();
      return recording === own;
    });
    if (recording !== own) return;
    [recording, wasInterrupted] = [undefined, !gif];
    if (gif) savePicture("gif", gif);
    changed();
  };

  const copy = copyButton({ t, changed }, snippet);
  copy.className = "primary";
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: "share",
      "aria-label": () => t("share"),
      onclose: () => {
        recording = undefined;
      },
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
      segments(
        () => t("share.form"),
        FORMS.map((name) => [name, () => t(`share.${name}`)]),
        () => form,
        (next) => {
          form = next;
          changed();
        },
      ),
      h("p", "note", () => t(`share.${form}Note`)),
      only(
        "picture",
        action("share.png", () => canvas.toBlob((png) => png && savePicture("png", png))),
        button(() => t(recording ? "cancel" : "share.gif"), toggleGif, {
          "aria-disabled": isStill,
        }),
        h("progress", {
          hidden: () => !recording,
          "aria-label": () => t("share.gif"),
          value: () => recording?.share ?? 0,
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
          value: address,
          oninput: (event) => {
            address = event.target.value;
            changed();
          },
        }),
        { hidden: () => !link || form === "file" },
      ),
      h("p", { class: "refusal", role: "alert", hidden: () => !warning() }, warning),
    ),
  );
  return dialog;
}
