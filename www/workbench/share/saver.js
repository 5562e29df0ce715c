// Saves the preview as a PNG or a GIF, one at a time.

import { stepsBegun } from "../../core/time.js";
import { download } from "../../ui/controls.js";
import { signal } from "../../ui/dom.js";
import { recordGif } from "./gif.js";
import { canvasFor, drawFigure } from "./picture.js";

/** @import { Figure } from "../../figure/index.js" */
/** @import { WorkbenchUi } from "../../ui/ui.js" */
/** @import { Design } from "./design.js" */
/** @import { Preview } from "./preview.js" */
/** @typedef {"png" | "gif"} Format */

/** The most that any judge has. Each floor is drawn apart, in every frame. */
const MAX_GIF_FLOORS = 100;
const SOLVING_POLL_MS = 50;

/** @param {Figure} figure @returns {Promise<Blob | null>} */
async function takePng(figure) {
  const context = canvasFor(figure);
  await drawFigure(figure, context);
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}

export class PictureSaver {
  #ui;
  #design;
  #preview;
  /** The picture that is being made. */
  #job;
  #message;
  #fileName = "bfs-playground.gif";
  #savedCount = 0;

  /** @param {WorkbenchUi} ui @param {Design} design @param {Preview} preview @param {() => void} onChange */
  constructor(ui, design, preview, onChange) {
    this.#ui = ui;
    this.#design = design;
    this.#preview = preview;
    this.#job = signal(/** @type {{ format: Format } | undefined} */ (undefined), onChange);
    this.#message = signal("", onChange);
    /** From 0 to 1. @readonly */
    this.progress = signal(0, onChange);
    /** The last one that was saved, as a data URL, which unlike a blob every browser can keep. @readonly */
    this.picture = signal(/** @type {string | undefined} */ (undefined), onChange);
  }

  /** That of the picture that is being made, if any. */
  get format() {
    return this.#job.get()?.format;
  }

  /** That of the last picture. */
  get fileName() {
    return this.#fileName;
  }

  /** Why the last picture was not saved. */
  get message() {
    return this.#message.get();
  }

  cancel() {
    this.#message.set("");
    this.picture.set(undefined);
    if (!this.#job.get()) return;
    // Making it has moved the preview's playhead.
    this.#preview.drop();
    this.#job.set(undefined);
  }

  /** @param {Format} format */
  async save(format) {
    this.cancel();
    const { t } = this.#ui;
    const job = { format };
    const isCurrent = () => this.#job.get() === job;
    this.#job.set(job);
    this.progress.set(0);
    let message = format === "gif" ? this.#whyNoGif() : "";
    try {
      const figure = !message && (await this.#solvedFigure(isCurrent));
      const goOn = () => isCurrent() && this.#preview.figure === figure;
      const picture = figure && (await this.#make(format, figure, goOn));
      if (picture && goOn()) {
        this.#savedCount++;
        this.#fileName = `bfs-playground${this.#savedCount > 1 ? `-${this.#savedCount}` : ""}.${format}`;
        download(this.#fileName, picture);
        const reader = new FileReader();
        reader.onload = () => this.picture.set(String(reader.result));
        reader.readAsDataURL(picture);
      } else {
        message ||= t("share.interrupted");
      }
    } catch (error) {
      // An image that the site's policy blocks cannot be decoded.
      if (!(error instanceof DOMException)) throw error;
      message = t("share.blocked");
    }
    if (!isCurrent()) return;
    this.#job.set(undefined);
    this.#message.set(message);
  }

  #whyNoGif() {
    const { store, t } = this.#ui;
    const floors = store.kind.floors?.(store.document.problem) ?? 1;
    return floors > MAX_GIF_FLOORS
      ? t("share.tooManyFloors", { n: floors, most: MAX_GIF_FLOORS })
      : "";
  }

  /** @param {() => boolean} isWanted */
  async #solvedFigure(isWanted) {
    while (isWanted()) {
      const { figure } = this.#preview;
      if (figure && !figure.ui.store.searches.isSolving) return figure;
      await new Promise((resolve) => setTimeout(resolve, SOLVING_POLL_MS));
    }
    return undefined;
  }

  /** @param {Format} format @param {Figure} figure @param {() => boolean} goOn */
  async #make(format, figure, goOn) {
    const { playhead } = figure.ui.store;
    const { scene, loopEnd } = this.#design.draft;
    const loops = loopEnd !== undefined;
    const first = loops && scene.time ? stepsBegun(scene.time) : 0;
    // A tree stops growing long before its search ends.
    const isTreeAlone = figure.ui.shows("tree") && !figure.ui.shows("board");
    const end = isTreeAlone ? figure.ui.store.kind.treeSteps?.(figure.ui) : undefined;
    const last = Math.min(loopEnd ?? end ?? Infinity, playhead.length);
    /** @param {number} share */
    const report = (share) => {
      if (goOn()) this.progress.set(share);
      return goOn();
    };
    const { saved } = playhead;
    if (loops) playhead.goTo(first);
    const picture = await (format === "png"
      ? takePng(figure)
      : recordGif(figure, [first, last], report));
    playhead.restore(saved);
    if (loops) playhead.play();
    return picture;
  }
}
