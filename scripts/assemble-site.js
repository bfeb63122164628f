// Makes site/ and the one-file hanoi.html from index.html, web/ and the linked module.
// Usage: node assemble-site.js MODULE.mjs OUTPUT_FOLDER
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const [modulePath, output] = process.argv.slice(2);

/** @param {string} compile An expression for the promise of the compiled module. */
function script(compile) {
  const contents = `import { start } from "./web/main.js"; start((async () => ${compile})());`;
  return buildSync({
    stdin: { contents, resolveDir: root },
    alias: { "hanoi-module": modulePath },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles[0].text;
}

/**
 * The script is inlined, so the only other file is the module, whose name holds its hash. A cached
 * script can therefore never meet a module from another release.
 * @param {string} head
 * @param {string} code
 */
function page(head, code) {
  const style = transformSync(readFileSync(join(root, "web/style.css"), "utf8"), {
    loader: "css",
    minify: true,
  }).code;
  const loading = `<p id="notice-text">Loading…</p><noscript>Hanoi Lab needs JavaScript.</noscript>`;
  return readFileSync(join(root, "index.html"), "utf8")
    .replace(/<link rel="stylesheet".*>/, () => `${head}<style>${style}</style>`)
    .replace(/<!-- unbuilt -->[^]*<!-- \/unbuilt -->/, loading)
    .replace("</body>", () => `<script type="module">${code}</script></body>`);
}

const wasm = readFileSync(modulePath.replace(/\.mjs$/, ".wasm"));
const wasmName = `hanoi-${createHash("sha256").update(wasm).digest("hex").slice(0, 12)}.wasm`;
const site = join(output, "site");
rmSync(site, { recursive: true, force: true });
mkdirSync(site);
const licences = readFileSync(join(output, "THIRD-PARTY-LICENCES.txt"), "utf8");
writeFileSync(join(site, "THIRD-PARTY-LICENCES.txt"), licences);
writeFileSync(join(site, wasmName), wasm);

// Not compileStreaming: it refuses hosts that serve .wasm under another media type.
const fetched = `{
  const response = await fetch("${wasmName}");
  if (!response.ok) throw new Error("${wasmName}: HTTP " + response.status);
  return WebAssembly.compile(await response.arrayBuffer());
}`;
const preload = `<link rel="preload" href="${wasmName}" as="fetch" crossorigin>`;
writeFileSync(join(site, "index.html"), page(preload, script(fetched)));

const inlined = `WebAssembly.compile(await (await fetch("data:;base64,${wasm.toString("base64")}")).arrayBuffer())`;
writeFileSync(
  join(output, "hanoi.html"),
  page(`<script type="text/plain">\n${licences}</script>`, script(inlined)),
);
