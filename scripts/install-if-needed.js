// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed packages.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.log("Installing packages…");
  const { status } = spawnSync("npm ci --include=dev --loglevel=error", {
    shell: true,
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}
