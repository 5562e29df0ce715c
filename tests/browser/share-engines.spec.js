// Sharing in Firefox and WebKit: a figure is made, saved as pictures, and opened from its snippet.

import { GifReader } from "omggif";
import { embed, expect, test } from "./blog.js";
import { ENGINES } from "./engines.js";
import { decodePng, differences, frameOf, hasColour } from "./pictures.js";

/** These run in the page. */
async function prepare() {
  await document.querySelector("bfs-playground").ready;
  // Neither driver can be asked for a download, so the file is taken on its way there.
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { saved: reader.result.split(",")[1] });
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}

function middleOf(text) {
  const root = document.querySelector("bfs-playground").shadowRoot;
  const controls = [...root.querySelectorAll("button, label")];
  const control = controls.find((it) => it.textContent === text && it.offsetWidth);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

function takeSaved() {
  const { saved = null } = window;
  window.saved = undefined;
  return saved;
}

const snippet = () =>
  document.querySelector("bfs-playground").shadowRoot.querySelector(".share textarea").value;

const queue = () =>
  document.querySelector("bfs-playground").shadowRoot?.querySelector(".queue ol")?.textContent;

/** The colours of a wall, of text, and of the queue's row, in the light theme. */
const COLOURS = ["47,58,77", "27,34,48", "244,244,245"];

for (const { name, needs, program, launch } of ENGINES) {
  test(`${name}: a figure is made, saved and reopened`, async ({ blog, scriptTag, page }) => {
    test.skip(!program, `needs ${needs}`);
    test.slow();
    const browser = await launch(program);
    const press = async (text) => browser.click(...(await browser.evaluate(middleOf, text)));
    const save = async (text) => {
      let saved;
      await press(text);
      await expect
        .poll(async () => (saved = await browser.evaluate(takeSaved)), { timeout: 60_000 })
        .not.toBeNull();
      return Buffer.from(saved, "base64");
    };
    try {
      await browser.goto(blog.publish(scriptTag + embed('controls="full" theme="light"')).url);
      await browser.evaluate(prepare);
      for (const text of ["Share", "Script", "With queue"]) await press(text);
      const script = await browser.evaluate(snippet);

      await press("Picture");
      const png = await decodePng(page, await save("Save PNG"));
      expect(COLOURS.filter((rgb) => hasColour(png, rgb))).toEqual(COLOURS);
      await press("Loop");
      const gif = new GifReader(await save("Save GIF"));
      expect(gif.numFrames()).toBe(7);
      expect(differences(frameOf(gif, 1), png)).toBeLessThan(100);
      expect(differences(frameOf(gif, 2), png)).toBeGreaterThan(1000);

      await browser.goto(blog.publish(script).url);
      await expect.poll(() => browser.evaluate(queue)).toBe("(3, 2) 6");
    } finally {
      await browser.close();
    }
  });
}
