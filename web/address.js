// Keeps the address bar and the app's state in step.
//
// The address shows the link to the current view. The history entry also holds the work in every
// other view, and whatever is too long for a link, so that a reload loses none of it.

// Browsers throw, or stop listening, when the address is replaced too often.
const leastMillisecondsApart = 500;

export class Address {
  /** @type {{link: string, everything: string} | undefined} */
  #pending;
  #timer = 0;
  #lastWritten = -Infinity;
  #justOpened = false;

  /** @param {import("./module.js").App} app */
  follow(app) {
    const open = () => {
      clearTimeout(this.#timer);
      this.#timer = 0;
      // The address that was opened stays as it is, so a bad one can be mended in place.
      this.#justOpened = true;
      app.tell(
        "link",
        history.state?.link === location.hash ? history.state.everything : location.hash,
      );
    };
    window.addEventListener("hashchange", open);
    open();
  }

  /**
   * @param {string} link
   * @param {string} everything
   */
  show(link, everything) {
    if (this.#justOpened) {
      this.#justOpened = false;
      return;
    }
    this.#pending = { link, everything };
    const wait = this.#lastWritten + leastMillisecondsApart - performance.now();
    if (wait <= 0) this.#write();
    else this.#timer ||= window.setTimeout(() => this.#write(), wait);
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#pending || history.state?.everything === this.#pending.everything) return;
    this.#lastWritten = performance.now();
    try {
      history.replaceState(this.#pending, "", this.#pending.link);
    } catch {
      // A sandboxed frame has no address of its own to keep. Share still works.
    }
  }
}
