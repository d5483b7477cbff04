// Packs the three packages, installs each in an empty folder and uses it as its users do.
// It installs from the registry and builds a clone of the last commit, so `npm test` leaves it out.
import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { launchBrowser } from "../packages/testkit/src/browser.ts";
import { freePort, serveLocally } from "../packages/testkit/src/local-server.ts";
import { faultsOfPackage } from "./packages/contents.ts";
import { Project, ROOT, run, SCRATCH } from "./packages/project.ts";

const QUESTION = "Do you have magnesium?";
const root = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const pinned = (name: string): string =>
  `${name}@${root.dependencies[name] ?? root.devDependencies[name]}`;

async function step<Result>(title: string, work: () => Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work();
  console.log(`ok  ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
  return result;
}

/** Packs a workspace, and installs the tarball alone. */
function installPacked(name: string, folder: string): Project {
  const printed = run(join(ROOT, folder), "npm", "pack", "--pack-destination", SCRATCH);
  // Before the file's name, npm names the scripts that it runs.
  const tarball = printed.trim().split("\n").at(-1) ?? "";
  const project = new Project(name.replace("@askshelf/", ""));
  project.install(join(SCRATCH, tarball));
  assert.deepEqual(faultsOfPackage(project.path("node_modules", name)), []);
  return project;
}

async function getText(url: string | URL): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url}`);
  return response.text();
}

async function serveDemo(project: Project): Promise<string> {
  const port = String(await freePort());
  await project.start(["node_modules/.bin/askshelf", "serve", "--demo"], { PORT: port });
  const url = `http://127.0.0.1:${port}`;
  for (const path of ["/console", "/inbox", "/chat/demo", "/demo/"]) {
    const files = (await getText(url + path)).match(/(?<=(src|href)=")[^":]+\.(js|css)(?=")/g);
    assert.ok(files, `${path} loads nothing`);
    for (const file of files) await getText(new URL(file, url + path));
  }
  assert.match(await getText(`${url}/v1/shops/demo/search?q=magnesium`), /Magnesium/);
  assert.match(project.askshelf("workflow", "show", "complaint", "--shop", "demo"), /states:/);
  return url;
}

async function usePlugin(project: Project): Promise<void> {
  project.install(...["fastify", "zod", "@types/node"].map(pinned));
  copyFileSync(join(ROOT, "examples/embedded/src/app.ts"), project.path("app.ts"));
  project.write(
    "mistake.ts",
    `import { defineCondition } from "askshelf";
    import { z } from "zod";
    defineCondition({ name: "a", title: "A", parameters: z.object({}),
      // @ts-expect-error: this shows that the protocol's types are there, and not any.
      holds: (_, facts) => facts.topic === "weather" });`,
  );
  project.compile("app.ts", "mistake.ts");
  const port = String(await freePort());
  await project.start(["app.js"], { PORT: port });
  assert.match(await getText(`http://127.0.0.1:${port}/adviser/v1/shops/demo`), /demo/);
}

async function useSdk(server: string): Promise<void> {
  const project = installPacked("@askshelf/sdk", "sdk");
  const use = `import { ask, createClient } from "@askshelf/sdk";
    import { listCases } from "@askshelf/sdk/cases";
    import { createStaffClient } from "@askshelf/sdk/staff";
    const client = createClient({ server: "${server}", shop: "demo" });
    ask(client, "${QUESTION}").then(async ({ cards }) => {
      // @ts-expect-error: an amount is a string.
      const amount: number | undefined = cards[0]?.variants[0]?.price?.amount;
      console.log(cards[0]?.title, amount, await listCases(client), typeof createStaffClient);
    });`;
  for (const file of ["use.mts", "use.cts"]) project.write(file, use);
  project.compile("use.mts", "use.cts");
  for (const file of ["use.mjs", "use.cjs"]) {
    assert.match(
      run(project.path(), process.execPath, file),
      /Magnesium.* \d+\.\d\d \[\] function/,
    );
  }
}

async function useWidget(server: string, command: Project): Promise<void> {
  const project = installPacked("@askshelf/widget", "widget");
  const site = project.path("site");
  project.write("main.js", 'import "@askshelf/widget";');
  buildSync({ entryPoints: [project.path("main.js")], bundle: true, format: "esm", outdir: site });
  cpSync(project.path("node_modules/@askshelf/widget/dist"), `${site}/own`, { recursive: true });
  const pages = {
    bundled: `<script type="module" src="main.js"></script>
      <askshelf-chat server="${server}" shop="demo"></askshelf-chat>`,
    copied: `<script src="own/widget.js" data-server="${server}" data-shop="demo" async></script>`,
    served: `<script src="${server}/widget.js" data-shop="demo" async></script>`,
  };
  const shop = await serveLocally(({ url = "" }, response) => {
    const isScript = url.endsWith(".js");
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    const body = pages[url.slice(1) as keyof typeof pages];
    response.end(isScript ? readFileSync(site + url) : `<!doctype html><body>${body}`);
  });
  command.askshelf("shop", "set", "demo", "--origin", shop.url);

  const browser = await launchBrowser();
  try {
    for (const name of Object.keys(pages)) {
      const page = await browser.newPage({ locale: "en" });
      await page.goto(`${shop.url}/${name}`);
      await page.locator("askshelf-chat button").first().click();
      await page.getByRole("textbox").fill(QUESTION);
      await page.keyboard.press("Enter");
      await page
        .getByRole("link", { name: /Magnesium/ })
        .first()
        .waitFor();
    }
  } finally {
    await browser.close();
    await shop.close();
  }
}

async function installFromGit(): Promise<void> {
  const project = new Project("git");
  project.install(`git+${pathToFileURL(ROOT)}`);
  assert.deepEqual(faultsOfPackage(project.path("node_modules/askshelf")), []);
  await serveDemo(project);
}

async function installAllPacked(): Promise<void> {
  const command = await step("askshelf installs", async () => installPacked("askshelf", "."));
  const server = await step("it serves the demo", () => serveDemo(command));
  await step("@askshelf/sdk asks, as ESM and CommonJS with types", () => useSdk(server));
  await step("@askshelf/widget answers, bundled and by tag", () => useWidget(server, command));
  await step("askshelf embeds as a plugin, with types", () => usePlugin(command));
  await Project.stopAll();
}

const [only] = process.argv.slice(2);
try {
  assert.ok(!only || only === "packed" || only === "git", "Name a half to run: packed or git.");
  if (only !== "git") await installAllPacked();
  if (only !== "packed") await step("askshelf installs from git, and serves", installFromGit);
} finally {
  await Project.stopAll();
  rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 10 });
}
