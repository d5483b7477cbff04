import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";

const sdk = fileURLToPath(new URL("..", import.meta.url));

test("weighs at most 6 KB", () => {
  const entryPoints = [join(sdk, "dist/index.js")];
  const built = buildSync({ entryPoints, bundle: true, minify: true, format: "esm", write: false });
  expect(gzipSync(built.outputFiles[0]?.text ?? "").length).toBeLessThanOrEqual(6000);
});

test.each([
  ["module", 'import { createChat, createClient } from "@askshelf/sdk";'],
  ["commonjs", 'const { createChat, createClient } = require("@askshelf/sdk");'],
])("loads in Node as a %s, with no request", (type, load) => {
  const script = `${load}
    const fetch = () => process.exit(1);
    console.log(createChat(createClient({ server: "", shop: "a", fetch })).getSnapshot().state);`;
  const output = execFileSync(process.execPath, [`--input-type=${type}`, "-e", script], {
    cwd: sdk,
  });
  expect(`${output}`).toBe("ai\n");
});

test("importing the widget during server rendering does nothing", () => {
  const script = `const before = Reflect.ownKeys(globalThis).length;
    await import("@askshelf/widget");
    console.log(Reflect.ownKeys(globalThis).length - before);`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: sdk,
  });
  expect(`${output}`).toBe("0\n");
});

test.each(["publint --strict --pack npm", "attw --pack ."])("passes %s", (command) => {
  const { status, stdout, stderr } = spawnSync(`npx --no -- ${command}`, { cwd: sdk, shell: true });
  expect(status, `${stdout}${stderr}`).toBe(0);
});

test("its types stand alone, without zod or the protocol package", () => {
  const project = mkdtempSync(join(tmpdir(), "askshelf-sdk-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const part of ["package.json", "dist"]) {
    cpSync(join(sdk, part), join(project, "node_modules/@askshelf/sdk", part), { recursive: true });
  }
  const files = ["use.mts", "use.cts"].map((name) => join(project, name));
  const source = `import type { Message } from "@askshelf/sdk";
    export const amount = (message: Message): number => message.cards[0].variants[0].price!.amount;`;
  for (const file of files) writeFileSync(file, source);

  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.Node16,
    types: [],
  });
  const complaints = ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText);
  // The deliberate mistake, once per file, shows that the types are not `any`.
  expect(complaints).toEqual(files.map(() => "Type 'string' is not assignable to type 'number'."));
});
