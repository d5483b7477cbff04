import { describe } from "vitest";
import { findChromium } from "./programs.ts";

/** Tests that need Chromium. The global set-up reports them as skipped, and in CI fails. */
export function describeBrowser(name: string, tests: () => void): void {
  describe.skipIf(!findChromium())(name, tests);
}
