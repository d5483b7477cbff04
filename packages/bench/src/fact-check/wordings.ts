import { readdir, readFile } from "node:fs/promises";

const FOLDER = new URL("wordings/", import.meta.url);
/** Only its first run stands for wordings that nobody has seen: see docs/benchmarks.md. */
const HELD_OUT = "held-out.txt";

/** The model-written wordings, in the notation that `statements.ts` explains. */
export async function loadWordings(isHeldOut: boolean): Promise<string> {
  const names = (await readdir(FOLDER)).filter((name) => (name === HELD_OUT) === isHeldOut).sort();
  const texts = await Promise.all(names.map((name) => readFile(new URL(name, FOLDER), "utf8")));
  return texts.join("\n");
}
