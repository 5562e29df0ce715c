// A page runs one heavy search at a time, however many boards it shows.

/** The first is running. @type {(() => void)[]} */
const searches = [];

/**
 * Calls `start` when no other heavy search runs.
 * @param {() => void} start
 * @returns {() => void} ends the turn, or gives it up
 */
export function takeTurn(start) {
  if (searches.push(start) === 1) start();
  return () => {
    const place = searches.indexOf(start);
    if (place >= 0) searches.splice(place, 1);
    if (place === 0) searches[0]?.();
  };
}
