// Steps a figure as the text beside it is read. In a `.story`, each item with `data-step` shows that
// step of the story's <bfs-playground>, and rings the cells in its `data-highlight`.

const STEP_MS = 110;

/** @param {Element} story */
function follow(story) {
  const figure = /** @type {HTMLElement & { step: number }} */ (
    story.querySelector("bfs-playground")
  );
  const items = /** @type {NodeListOf<HTMLElement>} */ (story.querySelectorAll("[data-step]"));
  let timer = 0;

  /** Goes one step at a time, so that the reader sees how it gets there. @param {number} step */
  function walkTo(step) {
    clearTimeout(timer);
    const leaps = step <= figure.step || matchMedia("(prefers-reduced-motion: reduce)").matches;
    figure.step = leaps ? step : figure.step + 1;
    if (!leaps) timer = setTimeout(() => walkTo(step), STEP_MS);
  }

  /** @param {HTMLElement} item */
  function show(item) {
    for (const each of items) each.setAttribute("aria-current", each === item ? "step" : "false");
    figure.setAttribute("highlight", item.dataset.highlight ?? "");
    walkTo(Number(item.dataset.step));
  }

  // The item that is being read is the one that crosses this line, a share of the window's height.
  const line = Number(getComputedStyle(story).getPropertyValue("--reading-line"));
  const observer = new IntersectionObserver(
    (entries) => {
      const read = entries.findLast((entry) => entry.isIntersecting);
      if (read) show(/** @type {HTMLElement} */ (read.target));
    },
    { rootMargin: `-${line}% 0px -${99 - line}%` },
  );

  for (const item of items) {
    observer.observe(item);
    // Its first words become a button, so that Tab goes through the steps too.
    const button = document.createElement("button");
    button.append(item.firstElementChild ?? "");
    item.prepend(button);
    button.onclick = () => {
      item.scrollIntoView();
      show(item);
    };
    button.onfocus = () => button.matches(":focus-visible") && button.click();
  }
  items[0].setAttribute("aria-current", "step");
}

customElements.whenDefined("bfs-playground").then(() => {
  for (const story of document.querySelectorAll(".story")) follow(story);
});
