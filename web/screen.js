// The canvas: its size in device pixels, its GL context, and when it is drawn.

export class Screen {
  #frame = 0;
  /** @type {number | undefined} */
  #lastTime;
  #contextLost = false;
  /** @type {[width: number, height: number]} */
  #size = [1, 1];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("hanoi-module").Exports} exports
   */
  constructor(canvas, exports) {
    this.canvas = canvas;
    this.exports = exports;
    this.dark = matchMedia("(prefers-color-scheme: dark)");
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");
  }

  /** Draws the first picture, and from then on follows every change of size or preference. */
  start() {
    const { canvas } = this;
    this.#measure();
    this.#draw(performance.now());

    new ResizeObserver(([entry]) => this.#measure(entry.devicePixelContentBoxSize?.[0])).observe(
      canvas,
    );
    for (const query of [this.dark, this.calm])
      query.addEventListener("change", () => this.#measure());
    this.#watchPixelRatio();

    canvas.addEventListener("webglcontextlost", (event) => {
      // Cancelling the event is what asks for the context back.
      event.preventDefault();
      this.#contextLost = true;
      this.exports._hanoi_context_lost();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#contextLost = false;

      this.#measure();
    });
  }

  requestFrame() {
    if (this.#frame === 0 && this.exports._hanoi_wants_frame()) {
      this.#frame = requestAnimationFrame((time) => this.#draw(time));
    }
  }

  #watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        this.#measure();
        this.#watchPixelRatio();
      },
      { once: true },
    );
  }

  /** @param {ResizeObserverSize} [exact] */
  #measure(exact) {
    const box = this.canvas.getBoundingClientRect();
    /** @type {(css: number, device?: number) => number} */
    const pixels = (css, device = NaN) =>
      // The exact figure settles the rounding, but is wrong where the ratio is only emulated.
      Math.max(
        1,
        Math.abs(device - css * devicePixelRatio) < 2 ? device : Math.round(css * devicePixelRatio),
      );
    this.#size = [pixels(box.width, exact?.inlineSize), pixels(box.height, exact?.blockSize)];
    this.exports._hanoi_screen(
      ...this.#size,
      devicePixelRatio,
      this.dark.matches,
      this.calm.matches,
    );
    this.requestFrame();
  }

  /** @param {number} time */
  #draw(time) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#contextLost) return;
    // Resizing clears the canvas, so it is done only just before drawing.
    const [width, height] = this.#size;
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;

    const again = this.exports._hanoi_frame((time - (this.#lastTime ?? time)) / 1000);
    // Time spent asleep does not count.
    this.#lastTime = again ? time : undefined;
    this.requestFrame();
  }
}
