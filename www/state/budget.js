// What all the boards of a page share: memory for those off screen, and turns at heavy searches.

/** @typedef {{ giveBack(): void }} Sleeper */

/** Boards off screen keep this much in all, so that scrolling back to one costs nothing. */
const SLEEPING_BYTES = 64 * 2 ** 20;

/** What each holds, longest asleep first. @type {Map<Sleeper, number>} */
const sleepers = new Map();
/** The first is running. @type {(() => void)[]} */
const heavySearches = [];

/** Counts a board that has left the screen, and takes memory back from the oldest. @param {Sleeper} sleeper @param {number} bytes */
export function addSleeper(sleeper, bytes) {
  sleepers.set(sleeper, bytes);
  let total = [...sleepers.values()].reduce((sum, held) => sum + held);
  for (const [oldest, held] of sleepers) {
    if (total <= SLEEPING_BYTES) return;
    sleepers.delete(oldest);
    oldest.giveBack();
    total -= held;
  }
}

/** @param {Sleeper} sleeper */
export function removeSleeper(sleeper) {
  sleepers.delete(sleeper);
}

/**
 * Calls `start` when no other heavy search runs.
 * @param {() => void} start
 * @returns {() => void} ends the turn, or gives it up
 */
export function takeTurn(start) {
  if (heavySearches.push(start) === 1) start();
  return () => {
    const place = heavySearches.indexOf(start);
    if (place >= 0) heavySearches.splice(place, 1);
    if (place === 0) heavySearches[0]?.();
  };
}
