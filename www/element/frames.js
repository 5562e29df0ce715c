// One redraw per animation frame; none while nothing changes, and none off screen.

/** A longer gap between frames is a stall, and playback does not leap over it. */
const MAX_FRAME_SECONDS = 0.1;

export class Frames {
  isVisible = false;
  #host;
  #draw;
  #request = 0;
  #last = 0;
  #watching = new AbortController();
  #resizes = new ResizeObserver(() => this.request());
  #sightings;

  /**
   * @param {Element} host
   * @param {(seconds: number) => void} draw
   * @param {() => void} onVisibility
   */
  constructor(host, draw, onVisibility) {
    this.#host = host;
    this.#draw = draw;
    this.#sightings = new IntersectionObserver((entries) => {
      this.isVisible = entries[entries.length - 1].isIntersecting;
      onVisibility();
      this.request();
    });
  }

  request() {
    if (!this.isVisible) return;
    this.#request ||= requestAnimationFrame((now) => {
      const seconds = Math.min(MAX_FRAME_SECONDS, (now - this.#last) / 1000);
      [this.#request, this.#last] = [0, now];
      this.#draw(seconds);
    });
  }

  start() {
    this.#watching = new AbortController();
    this.#sightings.observe(this.#host);
    this.#resizes.observe(this.#host);
    addEventListener("resize", () => this.request(), { signal: this.#watching.signal });
    this.#watchRatio();
  }

  stop() {
    this.#watching.abort();
    this.#sightings.disconnect();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#request);
    [this.#request, this.isVisible] = [0, false];
  }

  /** Moving to another screen changes the pixel ratio and nothing else. */
  #watchRatio() {
    const onChange = () => {
      this.request();
      this.#watchRatio();
    };
    const options = { once: true, signal: this.#watching.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      onChange,
      options,
    );
  }
}
