// Follows docs/sdk.md as a newcomer would, in an empty folder.
import { exec } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type RunningServer, startAskshelf } from "@askshelf/testkit";
import { transformSync } from "esbuild";
import { compile } from "svelte/compiler";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { samplesOf, writtenIn } from "./samples.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const app = mkdtempSync(join(tmpdir(), "askshelf-app-"));
const samples = samplesOf("sdk.md");
const shell = (command: string) => promisify(exec)(command, { cwd: app });
let server: RunningServer;

beforeAll(async () => {
  writeFileSync(join(app, "package.json"), '{"type": "module"}');
  for (const { code } of writtenIn(samples, "sh")) {
    await shell(
      code.replaceAll("path/to/askshelf", `"${root}"`).replaceAll("path/to/your-app", `"${app}"`),
    );
  }
  mkdirSync(join(app, "node_modules/@types"));
  for (const name of ["vue", "@types/react"]) {
    symlinkSync(join(root, "node_modules", name), join(app, "node_modules", name));
  }
  server = await startAskshelf({ args: ["--demo"] });
});
afterAll(async () => {
  await server?.stop();
  rmSync(app, { recursive: true });
});

test("no sample is in a language that goes unchecked", () => {
  expect(writtenIn(samples, "sh", "js", "ts", "tsx", "svelte")).toEqual(samples);
});

test("the scripts compile against the installed package", () => {
  const files = writtenIn(samples, "js", "ts", "tsx").map(({ place, code }) => {
    const file = join(app, `${place.replace(":", "-")}.tsx`);
    writeFileSync(file, code);
    return file;
  });
  const program = ts.createProgram(files, {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
  });
  const complaints = ts.getPreEmitDiagnostics(program);
  expect(complaints.map(({ file, messageText }) => [file?.fileName, messageText])).toEqual([]);
});

test.each(writtenIn(samples, "svelte"))("$place compiles", ({ code }) => {
  expect(compile(code, {}).warnings).toEqual([]);
});

const programs = samples.filter(({ code }) => code.includes("createClient("));
test.each(programs)("$place runs against the demo shop", async ({ code }) => {
  const source = code.replaceAll("http://127.0.0.1:8787", server.url);
  writeFileSync(join(app, "sample.mjs"), transformSync(source, { loader: "ts" }).code);
  expect(await shell("node sample.mjs")).toEqual({
    stdout: expect.stringMatching(code.includes("magnesium") ? /Magnesium/ : /^404 /),
    stderr: "",
  });
});
