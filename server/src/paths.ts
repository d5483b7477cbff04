import { fileURLToPath } from "node:url";

/** A file of the installed package. `server/src` and `server/dist` are at the same depth. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
