// Playwright drives only its own patched Firefox, so the system's is driven over WebDriver BiDi.
// It runs in a window under Xvfb, because without a display it has no WebGL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../support/browser.js";

test("the main flow works in Firefox", async ({ baseURL }) => {
  const xvfb = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1400x1000x24",
    "-nolisten",
    "tcp",
  ]);
  const display = `:${String(await once(xvfb.stdout, "data")).trim()}`;
  let browser;
  try {
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox", "firefox-esr"),
      headless: false,
      env: { ...process.env, DISPLAY: display },
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: { "webgl.force-enabled": true },
    });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const status = () =>
      page.evaluate(() => document.querySelector("[role=status], [role=alert]")?.textContent ?? "");
    const box = async (name) => (await page.$(`[aria-label^="${name}"]`)).boundingBox();

    await page.goto(baseURL);
    await expect.poll(status).toMatch(/^Move 44 of 511/);
    await page.click('[aria-label="Next step"]');
    await expect.poll(status).toContain("001101");
    const before = await page.screenshot({ clip: await box("Peg C") });

    const { x, y, width, height } = await box("Timeline");
    await page.mouse.move(x + 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 2, y + height / 2, { steps: 3 });
    await page.mouse.up();
    await expect.poll(status).toMatch(/^Move 511 of 511/);
    expect(await page.screenshot({ clip: await box("Peg C") })).not.toEqual(before);

    await page.click('[aria-label="Move"]', { count: 3 });
    await page.keyboard.type("45\n");
    await expect.poll(() => page.evaluate(() => location.hash)).toContain("move=45");
    await page.reload();
    await expect.poll(status).toMatch(/^Move 45 of 511: disk 1 from C to B/);
    expect(errors).toEqual([]);
  } finally {
    await browser?.close();
    xvfb.kill();
  }
});
