// Zooming and panning, for any board that is drawn as one sheet inside a box.

/**
 * @typedef {{ x: number, y: number }} Point in CSS pixels, from the canvas's top left
 * @typedef {Point & { width: number, height: number }} Box
 * @typedef {{ zoom: number, x: number, y: number }} Camera `x` and `y` are the point in the middle of the view, as shares of the sheet's sides
 */

/** The camera that shows all of a board. @type {Camera} */
export const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };

/** @param {Box} box @param {Point} point */
export const contains = ({ x, y, width, height }, point) =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

/**
 * Centres a sheet that fits its box, and scrolls a larger one as the camera says.
 * @param {Box} box
 * @param {number} width
 * @param {number} height
 * @param {Camera} camera
 * @returns {Box}
 */
export function placeSheet(box, width, height, camera) {
  /** @type {(room: number, length: number, middle: number) => number} */
  const offset = (room, length, middle) =>
    length <= room
      ? (room - length) / 2
      : Math.max(room - length, Math.min(0, room / 2 - middle * length));
  return {
    x: box.x + offset(box.width, width, camera.x),
    y: box.y + offset(box.height, height, camera.y),
    width,
    height,
  };
}

/**
 * The camera after zooming by `factor` about a point, by default the middle, and then panning.
 * @param {Camera} camera
 * @param {{ sheet: Box, box: Box, maxZoom: number }} layout
 * @param {{ factor?: number, about?: Point, pan?: Point }} change
 * @returns {Camera}
 */
export function movedCamera(camera, { sheet, box, maxZoom }, { factor = 1, about, pan }) {
  const zoom = Math.max(1, Math.min(maxZoom, camera.zoom * factor));
  const growth = zoom / camera.zoom;
  /** @param {"x" | "y"} axis @param {"width" | "height"} side */
  const middle = (axis, side) => {
    const centre = box[axis] + box[side] / 2;
    const pivot = about?.[axis] ?? centre;
    return (pivot - sheet[axis] + (centre - pivot - (pan?.[axis] ?? 0)) / growth) / sheet[side];
  };
  return { zoom, x: middle("x", "width"), y: middle("y", "height") };
}
