// The picture that a snippet carries: an <svg> that stands in the figure's place until it is live.

/** @param {Element} host */
export const pictureIn = (host) => host.querySelector("svg");

/** Both percentages count only where the author has given the element a height. @param {Element} host */
export function heightRules(host) {
  const picture = pictureIn(host);
  const wide = Number(picture?.getAttribute("height"));
  if (!picture || !wide) return "";
  const narrow = Number(picture.dataset.narrow) || wide;
  const height = (/** @type {number} */ pixels) =>
    `slot, .app:not([data-full]) { height: ${pixels}px; min-height: 100%; max-height: 100% }`;
  return `slot { display: block }
    ::slotted(svg) { height: 100% }
    ::slotted(pre) { display: none !important }
    ${height(wide)}
    @container (width < 560px) { ${height(Math.max(wide, narrow))} }
    @container (width < 420px) { ${height(narrow)} }`;
}

/** The row and the column under a press, where the picture is a grid. @param {Element} host @param {MouseEvent} event */
export function cellUnder(host, { clientX, clientY }) {
  const grid = /** @type {SVGGraphicsElement | null} */ (host.querySelector("svg [data-cells]"));
  if (!grid) return undefined;
  const { x, y, width, height } = grid.getBoundingClientRect();
  const [rows, cols] = String(grid.dataset.cells).split(" ").map(Number);
  const [row, col] = [
    Math.floor(((clientY - y) / height) * rows),
    Math.floor(((clientX - x) / width) * cols),
  ];
  return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : undefined;
}
