// Every "$ command" in a console block of the README and the docs prints what follows it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { scratchFolder, shell } from "../support/shell.js";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/```console\n([^]*?)```/g)].flatMap(([, block]) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((example) => ({ page, example })),
  ),
);

test("the docs have examples of every command", () => {
  const commands = [
    ...shell("hanoi --help")
      .out.split("Subcommands:")[1]
      .matchAll(/^ {2}(\w+)/gm),
  ].map(([, name]) => name);
  assert.ok(commands.length >= 10);
  assert.deepEqual(
    commands.filter((name) => !examples.some(({ example }) => example.includes(`hanoi ${name} `))),
    [],
  );
});

for (const { page, example } of examples) {
  const [command, ...output] = example.split("\n");
  test(`${page}: ${command}`, (t) => {
    assert.equal(shell(`exec 2>&1; ${command}`, { cwd: scratchFolder(t) }).out, output.join("\n"));
  });
}
