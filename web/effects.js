// What the app asks the browser to do: the clipboard, files and storage.

/** @typedef {import("./module.js").App} App */

// In the order of Effect::Kind in src/app/model.hpp.
const kinds = /** @type {const} */ ([
  "copyLink",
  "copyText",
  "saveFile",
  "savePicture",
  "storeGame",
  "chooseFile",
  "tourSeen",
]);
const savedGameKey = "hanoi-lab.game";
const tourKey = "hanoi-lab.tour-seen";
// Past the app's own limit, so that the app words the refusal without the whole file being read.
const mostBytesRead = 64 * 1024 * 1024 + 1;

/**
 * Storage throws in a sandboxed frame and when it is full.
 * @template Value
 * @param {(storage: Storage) => Value} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {Blob | string} content A string is a data URL.
 * @param {string} name
 */
function download(content, name) {
  const link = document.createElement("a");
  link.href = typeof content === "string" ? content : URL.createObjectURL(content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {App} app
 * @param {string} name
 * @param {string} text
 */
async function copy(app, name, text) {
  // The app is still inside the call that asked for this, so it is answered no sooner than that.
  const written = (async () => navigator.clipboard.writeText(text))();
  await written.then(
    () => app.tell("notice", `${name} copied.`),
    () => app.tell("copyFailed", text),
  );
}

/**
 * @param {App} app
 * @param {File | undefined} file
 */
function openFile(app, file) {
  file
    ?.slice(0, mostBytesRead)
    .arrayBuffer()
    .then(
      (bytes) => app.tell("file", new Uint8Array(bytes)),
      () => app.tell("error", `The browser could not read "${file.name}".`),
    );
}

/**
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 * @param {number} kind
 * @param {string} name
 * @param {string} text
 */
export function carryOut(app, canvas, kind, name, text) {
  switch (kinds[kind]) {
    case "copyLink":
      return void copy(app, name, location.href.split("#")[0] + text);
    case "copyText":
      return void copy(app, name, text);
    case "saveFile":
      return download(new Blob([text], { type: "application/octet-stream" }), name);
    case "savePicture":
      return download(canvas.toDataURL("image/png"), name);
    case "storeGame":
      return withStorage((storage) => storage.setItem(savedGameKey, text));
    case "tourSeen":
      return withStorage((storage) => storage.setItem(tourKey, "1"));
    case "chooseFile": {
      const input = document.createElement("input");
      input.type = "file";
      input.onchange = () => openFile(app, input.files?.[0]);
      return input.click();
    }
  }
}

/**
 * Tells the app what earlier visits left, and lets files be dropped on the page.
 * @param {App} app
 */
export function connectStorageAndDrops(app) {
  const savedGame = withStorage((storage) => storage.getItem(savedGameKey));
  if (savedGame) app.tell("savedGame", savedGame);
  if (!location.hash && withStorage((storage) => storage.getItem(tourKey)) === null)
    app.tell("firstVisit");

  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(app, event.dataTransfer.files[0]);
  });
}
