import { expect, test } from "./lab.js";

test.use({ viewport: { width: 920, height: 620 } });

test("three thousand random actions leave a page whose link opens on the same state", async ({
  lab,
  page,
}) => {
  await lab.open("#disks=5&move=9");
  page.on("filechooser", () => {});
  for (const [round, width] of [920, 390, 1300].entries()) {
    await page.setViewportSize({ width, height: 620 });
    await page.evaluate(async (seed) => {
      const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
      const pick = (items) => items[below(items.length)];
      const keys = [
        "ArrowLeft",
        "ArrowRight",
        "ArrowDown",
        "ArrowUp",
        "End",
        " ",
        "Escape",
        ".",
        "+",
        "-",
        "a",
        "b",
        "c",
        "h",
      ];
      const texts = [
        "3",
        "4",
        "7",
        "64",
        "26",
        "last",
        "-1",
        "",
        "ABB",
        "A->B\nB->",
        "A C\nA B",
        "%s<b>",
      ];
      for (let action = 0; action < 1000; action++) {
        const control = pick([
          ...document.querySelectorAll(
            "#mirror :is(button, input, textarea, [role=slider]):not([inert])",
          ),
        ]);
        const choice = below(20);
        if (choice < 5) {
          document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }),
          );
        } else if (choice === 5 && below(4) === 0) {
          const at = 1 + below(location.hash.length);
          location.hash =
            location.hash.slice(0, at) + pick(["", "9", "&", "%"]) + location.hash.slice(at + 1);
        } else if (control.matches("input, textarea")) {
          control.value = pick(texts);
          control.dispatchEvent(new Event("input", { bubbles: true }));
          control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        } else if (control.matches("[role=slider]")) {
          control.dispatchEvent(
            new KeyboardEvent("keydown", { key: pick(["PageUp", "PageDown"]), bubbles: true }),
          );
        } else {
          control.click();
        }
        if (action % 5 === 0) await new Promise(requestAnimationFrame);
      }
    }, round + 1);
    await lab.frames();
    await expect(page.locator("#notice")).toBeHidden();
  }

  await page.keyboard.press("Escape");
  await lab.type("Move", "0");
  await page.waitForTimeout(1000);
  const pegs = () =>
    lab
      .button(/^Peg [A-Z]:/)
      .evaluateAll((all) => all.map((peg) => peg.ariaLabel.replace(", picked up", "")));
  const before = await pegs();
  expect(before.length).toBeGreaterThanOrEqual(3);
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(pegs).toEqual(before);
});
