import { readFile } from "node:fs/promises";
import { startAskshelf, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packagePath } from "../src/paths.ts";

let provider, server, set;
beforeAll(async () => {
  [provider, server] = await Promise.all([startProvider(), startAskshelf({ args: ["--demo"] })]);
  const turns = [{ say: "Zinc?" }, { say: "Iron?" }];
  const conversations = ["First", "Second"].map((name) => ({ name, shop: "demo", turns }));
  set = await server.installation.write("set.json", JSON.stringify(conversations));
});
afterAll(() => Promise.all([provider.close(), server.stop()]));

function evaluateFailingWith(status) {
  provider.play(() =>
    provider.requests.length === 1 ? { text: "Maybe." } : { error: { status } },
  );
  const flags = ["--channel", "production", "--max-tokens", "100000", "--json"];
  return server.installation.run(["eval", set, ...flags], provider.env);
}

test.each([
  [402, "Add credit"],
  [401, "Check ASKSHELF_CHAT_KEY"],
  [404, "Check ASKSHELF_CHAT_MODEL"],
])("it stops at the first %i, and says why", async (status, advice) => {
  const { code, stdout, stderr } = await evaluateFailingWith(status);
  expect(JSON.parse(stdout)).toMatchObject({
    turns: [{ reply: "Maybe." }],
    notRun: 3,
    stopped: expect.stringContaining(advice),
  });
  expect(stderr).toMatch(new RegExp(`^Stopped early.*${status}.*${advice}`));
  expect([code, provider.requests.length]).toEqual([1, 2]);
});

test.each([429, 500])("it goes on after a %i, which may pass", async (status) => {
  const { code, stdout } = await evaluateFailingWith(status);
  expect(JSON.parse(stdout)).toMatchObject({ notRun: 0, stopped: null });
  expect(code).toBe(1);
});

test("the manual's sample passes on the demo shop, as printed", async () => {
  const manual = await readFile(packagePath("docs/eval.md"), "utf8");
  const [, sample, command] = /```yaml\n(.*?)```.*?```sh\nnpx askshelf (.*?)\n/s.exec(manual);
  await server.installation.write("questions.yaml", sample);
  const { code, stdout } = await server.installation.run(command.split(" "));
  expect(stdout).toMatch(/Answered +3 of 3/);
  expect(code, stdout).toBe(0);
});
