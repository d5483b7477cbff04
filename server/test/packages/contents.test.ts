// The quick part of `npm run test:packages`: nothing is installed.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { faultsOfPackage } from "../../../scripts/packages/contents.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PACK = "pack --dry-run --json --ignore-scripts -w sdk -w widget --include-workspace-root";

test("the three packages hold what they should, and need each of their dependencies", async () => {
  const { stdout } = await promisify(execFile)("npm", PACK.split(" "), { cwd: ROOT });
  const faults = Object.values(JSON.parse(stdout)).map(({ name, files }) =>
    faultsOfPackage(
      join(ROOT, name.split("/")[1] ?? "."),
      files.map(({ path }) => path),
    ),
  );
  expect(faults).toEqual([[], [], []]);
});
