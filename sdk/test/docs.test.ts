// Follows docs/sdk.md and docs/staff-sdk.md as a newcomer would, in an empty folder.
import { exec, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { addStaff, PASSWORD, type RunningServer, Shopper, startAskshelf } from "@askshelf/testkit";
import { transformSync } from "esbuild";
import { compile } from "svelte/compiler";
import ts from "typescript";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { samplesOf, writtenIn } from "./samples.ts";
import { PATIENTLY } from "./shop.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const app = mkdtempSync(join(tmpdir(), "askshelf-app-"));
const samples = [...samplesOf("sdk.md"), ...samplesOf("staff-sdk.md")];
const shell = (command: string) => promisify(exec)(command, { cwd: app });
let server: RunningServer;

function save(code: string): void {
  const source = code.replaceAll("http://127.0.0.1:8787", server.url);
  writeFileSync(join(app, "sample.mjs"), transformSync(source, { loader: "ts" }).code);
}

beforeAll(async () => {
  writeFileSync(join(app, "package.json"), '{"type": "module"}');
  for (const { code } of writtenIn(samples, "sh")) {
    await shell(
      code.replaceAll("path/to/askshelf", `"${root}"`).replaceAll("path/to/your-app", `"${app}"`),
    );
  }
  mkdirSync(join(app, "node_modules/@types"));
  for (const name of ["vue", "@types/react", "@types/node"]) {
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

test.each([
  { page: "sdk.md", types: [] },
  { page: "staff-sdk.md", types: ["node"] },
])("the scripts of $page compile against the installed package", ({ page, types }) => {
  const files = writtenIn(samplesOf(page), "js", "ts", "tsx").map(({ place, code }) => {
    const file = join(app, `${place.replace(":", "-")}.tsx`);
    writeFileSync(file, code);
    return file;
  });
  const program = ts.createProgram(files, {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    jsx: ts.JsxEmit.ReactJSX,
    types,
  });
  const complaints = ts.getPreEmitDiagnostics(program);
  expect(complaints.map(({ file, messageText }) => [file?.fileName, messageText])).toEqual([]);
});

test.each(writtenIn(samples, "svelte"))("$place compiles", ({ code }) => {
  expect(compile(code, {}).warnings).toEqual([]);
});

const programs = samples.filter(({ code }) => code.includes("createClient("));
test.each(programs)("$place runs against the demo shop", async ({ code }) => {
  save(code);
  expect(await shell("node sample.mjs")).toEqual({
    stdout: expect.stringMatching(code.includes("magnesium") ? /Magnesium/ : /^404 /),
    stderr: "",
  });
});

test("the staff samples list and import with a key, and answer a shopper who calls", async () => {
  const [withKey, answering, ...unchecked] = samplesOf("staff-sdk.md");
  expect(unchecked).toEqual([]);
  await server.addShop("acme", { csv: "id,title,price\n2,Zinc,3" });
  await addStaff(server, "mei", "acme", "support");
  const printed = await server.installation.succeed(["key", "add", "script", "--shop", "acme"]);

  save(withKey.code);
  expect(await shell(`ASKSHELF_KEY=${printed.match(/\S{30,}/g).at(-1)} node sample.mjs`)).toEqual({
    stdout: "0 missed\n1 to add, 1 to remove\n",
    stderr: "",
  });

  save(answering.code);
  const env = { ASKSHELF_PASSWORD: PASSWORD };
  const script = spawn(process.execPath, ["sample.mjs"], { cwd: app, env });
  onTestFinished(() => void script.kill());
  let output = "";
  for (const stream of [script.stdout, script.stderr])
    stream.on("data", (text) => (output += text));
  await expect.poll(() => output, PATIENTLY).toContain("live: 0 waiting");
  const shopper = await Shopper.arrive(server.url, "acme");
  await shopper.request(`${shopper.path}/handoff`, { body: {} });
  await expect
    .poll(async () => (await shopper.conversation()).messages.at(-1), PATIENTLY)
    .toMatchObject({ author: "mei", text: "Hello! I am reading your question." });
});
