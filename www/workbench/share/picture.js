// A figure as a picture. The browser draws a copy of its markup, so that every part is as it is live.

import styles from "../../../build/styles.js";
import { h, refresh } from "../../ui/dom.js";

/** @import { Figure } from "../../figure/index.js" */

/** The picture's pixels in a CSS pixel. */
const RATIO = 2;
const PICTURE_STYLES = `
  button:not(.mini), select { visibility: hidden }
  * { scrollbar-color: transparent transparent }`;

/** A copy is not scrolled, so its content is moved instead. @param {HTMLElement} root @param {HTMLElement} copy */
function keepScrolling(root, copy) {
  const copies = copy.querySelectorAll("*");
  root.querySelectorAll("*").forEach(({ scrollLeft, scrollTop }, index) => {
    const first = copies[index].firstElementChild;
    if ((scrollLeft || scrollTop) && first instanceof HTMLElement)
      first.style.margin = `${-scrollTop}px 0 0 ${-scrollLeft}px`;
  });
}

/** All but the canvases, which stay blank in an image. @param {Figure["ui"]} ui */
async function markupImage({ root, palette }) {
  const { offsetWidth: width, offsetHeight: height } = root;
  const copy = /** @type {HTMLElement} */ (root.cloneNode(true));
  keepScrolling(root, copy);
  // An image knows neither the page's colours nor its kind of pointer.
  for (const [name, colour] of Object.entries(palette)) copy.style.setProperty(`--${name}`, colour);
  copy.style.setProperty("--target", getComputedStyle(root).getPropertyValue("--target"));
  const host = h("div", {}, h("style", {}, styles + PICTURE_STYLES), copy);
  Object.assign(host.style, { containerType: "inline-size", height: `${height}px` });
  const markup = new XMLSerializer().serializeToString(host);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
  // A canvas that has drawn this from a blob could not be read.
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/** Where an element lies in the figure, however that is scaled. @param {Element} element @param {HTMLElement} root */
function placeIn(element, root) {
  const [outer, inner] = [root.getBoundingClientRect(), element.getBoundingClientRect()];
  const scale = outer.width / root.offsetWidth;
  const snapped = (/** @type {number} */ length) => Math.round((length / scale) * RATIO) / RATIO;
  return [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height].map(snapped);
}

/** A canvas of the figure's size. @param {Figure} figure */
export function canvasFor({ ui: { root } }) {
  refresh(root);
  const canvas = h("canvas", {
    width: root.offsetWidth * RATIO,
    height: root.offsetHeight * RATIO,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.scale(RATIO, RATIO);
  return context;
}

/** Draws the figure as it stands. @param {Figure} figure @param {CanvasRenderingContext2D} context */
export async function drawFigure({ ui, shownStages }, context) {
  const { root } = ui;
  refresh(root);
  const image = await markupImage(ui);
  context.fillStyle = ui.palette.background;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.drawImage(image, 0, 0);
  for (const swatch of root.querySelectorAll("canvas")) {
    const [x, y, width, height] = placeIn(swatch, root);
    if (width && swatch.matches(".swatch")) context.drawImage(swatch, x, y, width, height);
  }
  // A board is drawn afresh, since the screen may have fewer pixels than the picture.
  for (const stage of shownStages()) {
    const [x, y, width, height] = placeIn(stage.element, root);
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    stage.drawOn(context, RATIO);
    context.restore();
  }
}
