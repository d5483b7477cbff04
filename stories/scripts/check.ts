// Plays every built story in both languages and themes. Given a folder, it saves screenshots there.
import { readFileSync } from "node:fs";
import { launchBrowser } from "@askshelf/testkit";
import type { Page } from "playwright-core";
import { preview } from "vite";

interface Story {
  id: string;
  tags: string[];
}

const [screenshots] = process.argv.slice(2);
// A theme changes only colours, so every pairing is needed only for the pictures.
const LOOKS = [
  { locale: "en", theme: "light" },
  { locale: "zh", theme: "dark" },
].concat(
  screenshots
    ? [
        { locale: "en", theme: "dark" },
        { locale: "zh", theme: "light" },
      ]
    : [],
);
const stories = Object.values<Story>(JSON.parse(readFileSync("dist/index.json", "utf8")).entries);

/** Returns what went wrong. Storybook's channel changes the story without a slow reload. */
async function play(page: Page, { id, tags }: Story): Promise<string[]> {
  const faults: string[] = [];
  page.removeAllListeners("pageerror").on("pageerror", ({ message }) => faults.push(message));
  page.removeAllListeners("console").on("console", (line) => {
    if (line.type() === "error" && !tags.includes("logs-errors")) faults.push(line.text());
  });
  const desktop = tags.includes("wide") ? 1360 : 800;
  await page.setViewportSize({ width: tags.includes("phone") ? 375 : desktop, height: 820 });
  await page.evaluate(
    `__STORYBOOK_ADDONS_CHANNEL__.emit("setCurrentStory", { storyId: "${id}", viewMode: "story" })`,
  );
  const ended = page.locator(`[data-story="${id}"]:not([data-status=playing])`);
  const status = await ended.getAttribute("data-status", { timeout: 60_000 }).catch(String);
  return status === "ready" ? faults : [...faults, `${status}`];
}

const site = await preview({ configFile: false, preview: { host: "127.0.0.1", port: 0 } });
const browser = await launchBrowser();
let failures = 0;
try {
  for (const { locale, theme } of LOOKS) {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.goto(
      `${site.resolvedUrls?.local[0]}iframe.html?id=${stories[0]?.id}&globals=locale:${locale};theme:${theme}`,
    );
    await page
      .locator(`[lang=${locale}] askshelf-chat[theme=${theme}]`)
      .waitFor({ state: "attached" });
    for (const story of stories) {
      const name = `${story.id}.${locale}.${theme}`;
      const faults = await play(page, story);
      if (screenshots) await page.screenshot({ path: `${screenshots}/${name}.png` });
      if (faults.length === 0) continue;
      failures++;
      console.error(`${name}: ${faults.join("\n  ")}`);
    }
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
console.log(`${stories.length} stories in ${LOOKS.length} looks: ${failures} failed.`);
if (failures > 0 || stories.length === 0) process.exitCode = 1;
