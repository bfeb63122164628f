// Measurements of a page in Chromium. Times are the main thread's own processor time, as the
// browser reports it, so that waiting for software GL does not count.

/** Runs before the page's own script, and counts its frames and timers. */
function instrument() {
  const probe = (window.probe = { frames: 0, timers: 0, firstPicture: 0 });
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    probe.frames++;
    // A microtask runs once the whole frame's calls have been made.
    if (probe.frames === 1) queueMicrotask(() => (probe.firstPicture = performance.now()));
    clear.call(this, mask);
  };
  for (const name of ["setTimeout", "setInterval"]) {
    const original = window[name];
    window[name] = (...args) => (probe.timers++, original(...args));
  }
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.memory = Object.values(instance.exports ?? {}).find(
      (one) => one instanceof WebAssembly.Memory,
    );
    return instance;
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function openPage(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  await page.goto(address);
  await page.waitForFunction(() => window.probe.firstPicture > 0);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (name) =>
    (await session.send("Performance.getMetrics")).metrics.find((one) => one.name === name).value;
  return {
    page,
    session,
    metric,
    probe: (name) => page.evaluate((key) => window.probe[key], name),
  };
}

/** Milliseconds a frame while a real mouse drags along the box. */
export async function scrubTime({ page, metric, probe }, box) {
  const y = box.y + box.height / 2;
  const sweep = async (from, to, steps) => {
    for (let step = 0; step < steps; step++)
      await page.mouse.move(box.x + box.width * (from + ((to - from) * step) / steps), y);
  };
  await page.mouse.move(box.x + box.width * 0.1, y);
  await page.mouse.down();
  await sweep(0.1, 0.9, 40);
  const times = [];
  for (const [from, to] of [
    [0.87, 0.13],
    [0.11, 0.88],
    [0.86, 0.12],
  ]) {
    const [frames, time] = [await probe("frames"), await metric("TaskDuration")];
    await sweep(from, to, 20);
    times.push(
      (1000 * ((await metric("TaskDuration")) - time)) / ((await probe("frames")) - frames),
    );
  }
  await page.mouse.up();
  return median(times);
}

/** How many animation frames pass between a key and its picture, at worst; 1 is the next one. */
export function framesToPicture({ page }) {
  return page.evaluate(async () => {
    let worst = 0;
    for (const key of ["End", "Home", "End", "Home"]) {
      await new Promise((done) => setTimeout(done, 200));
      const before = window.probe.frames;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      let waited = 0;
      while (window.probe.frames === before)
        await new Promise((done) => requestAnimationFrame(() => done(waited++)));
      worst = Math.max(worst, waited);
    }
    return worst;
  });
}

/** The module's memory, and the script's heap after a collection, once that many seeks are made. */
export async function memoryAfterSeeks({ page, session, metric }, seeks) {
  const module = await page.evaluate(async (count) => {
    const field = document.querySelector('[aria-label="Move"]');
    for (let seek = 0; seek < count; seek++) {
      field.value = `3^${6000 + (seek % 300)}+${seek}`;
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      if (seek % 25 === 0) await new Promise(requestAnimationFrame);
    }
    await new Promise((done) => setTimeout(done, 700));
    return window.probe.memory.buffer.byteLength;
  }, seeks);
  await session.send("HeapProfiler.collectGarbage");
  return { module, script: await metric("JSHeapUsedSize"), nodes: await metric("Nodes") };
}

/** The longest that one call into the module takes, from the action until the page is still. */
export function longestBlock({ page }, action) {
  return page.evaluate(async (source) => {
    let longest = 0;
    const timed = (run) => {
      const start = performance.now();
      run();
      longest = Math.max(longest, performance.now() - start);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((time) => timed(() => draw(time)));
    const find = (name) => document.querySelector(`[aria-label^="${name}"]`);
    const user = {
      open(link) {
        history.replaceState(null, "", link);
        timed(() => dispatchEvent(new HashChangeEvent("hashchange")));
      },
      click: (name) => timed(() => find(name).click()),
      paste(name, text) {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        timed(() =>
          find(name).dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })),
        );
      },
      async still() {
        for (let frames = -1; frames !== window.probe.frames;) {
          frames = window.probe.frames;
          await new Promise((done) => setTimeout(done, 300));
        }
      },
    };
    await new Function("user", `return (${source})(user)`)(user);
    await user.still();
    window.requestAnimationFrame = request;
    return longest;
  }, String(action));
}
