// The WebAssembly module, typed, with text passed as strings.
import createModule from "hanoi-module";

/**
 * One drawn control; see src/ui/kit/control.hpp. The place is within its parent.
 * @typedef {object} Control
 * @property {number} id
 * @property {number} parent
 * @property {number} role
 * @property {number} flags
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} now
 * @property {number} most
 * @property {string} label
 * @property {string} value
 */

/**
 * What the module calls.
 * @typedef {object} Host
 * @property {(control: Control) => void} control
 * @property {(ids: number[]) => void} arrange
 * @property {(zoom: number, dark: boolean) => void} appearance
 * @property {(link: string, everything: string) => void} address
 * @property {(kind: number, name: string, text: string) => void} effect
 */

/** @typedef {{target?: number, x?: number, y?: number, amount?: number, text?: string}} Detail */

const eventKinds = /** @type {const} */ ([
  "none",
  "move",
  "down",
  "up",
  "cancel",
  "wheel",
  "key",
  "activate",
  "text",
  "scroll",
]);
const tellings = /** @type {const} */ ([
  "link",
  "file",
  "savedGame",
  "notice",
  "error",
  "copyFailed",
  "firstVisit",
]);

/**
 * @typedef {object} App
 * @property {import("hanoi-module").Exports} exports
 * @property {(kind: typeof eventKinds[number], detail?: Detail) => boolean} send
 *   Returns whether the app used the event.
 * @property {(what: typeof tellings[number], text?: string | Uint8Array) => void} tell
 */

/**
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {HTMLCanvasElement} canvas
 * @param {Host} host
 * @param {() => void} changed Called after anything that may need a new frame.
 * @returns {Promise<App>}
 */
export async function loadApp(compiled, canvas, host, changed) {
  /** @type {import("hanoi-module").Exports} */
  const exports = await new Promise((resolve, reject) => {
    createModule({
      canvas,
      instantiateWasm(imports, done) {
        compiled.then((module) => WebAssembly.instantiate(module, imports)).then(done, reject);
      },
    }).then(resolve, reject);
  });
  exports.host = host;

  /** @param {string | Uint8Array} text */
  function pass(text) {
    if (text.length === 0) return;
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    // Reserving may grow the memory, which replaces the view of it.
    const address = exports._hanoi_text(bytes.length);
    exports.HEAPU8.set(bytes, address);
  }

  return {
    exports,
    send(kind, { target = 0, x = 0, y = 0, amount = 0, text = "" } = {}) {
      pass(text);
      const used = exports._hanoi_event(eventKinds.indexOf(kind), target, x, y, amount);
      changed();
      return used !== 0;
    },
    tell(what, text = "") {
      pass(text);
      exports._hanoi_tell(tellings.indexOf(what));
      changed();
    },
  };
}
