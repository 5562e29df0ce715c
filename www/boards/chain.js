// A place and its parents back to the start, as text.

/**
 * A long chain is cut short in the middle.
 * @param {Uint32Array} cells
 * @param {number} shown how many are named before the cut
 * @param {(cell: number) => string} nameOf
 */
export function chainText(cells, shown, nameOf) {
  const names = Array.from(cells.subarray(0, shown), nameOf);
  if (cells.length > shown + 1) names.push("…");
  if (cells.length > shown) names.push(nameOf(cells[cells.length - 1]));
  return names.join(" ← ");
}
