import { fileFaultOf, SetupError } from "./errors.ts";

/** Says why a file that the user named could not be read. */
export function unreadableFile(path: string, error: unknown): SetupError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return new SetupError(`There is no file ${path}.`);
  if (code === "EISDIR") return new SetupError(`${path} is a folder; name a file in it.`);
  return new SetupError(`Could not read ${path}: ${fileFaultOf(error, path)}.`);
}
