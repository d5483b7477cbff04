import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import ts from "typescript";

/**
 * Builds `{ ...a, b }` as `{ ...null, ...a, b }`, which means the same. Node 20 gives every result
 * of the first a hidden class of its own, so all code that reads one takes its slowest path.
 */
export const steadyShapes: Plugin = {
  name: "steady-shapes",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: withSteadyShapes(await readFile(path, "utf8")),
      loader: "ts",
    }));
  },
};

export function withSteadyShapes(source: string): string {
  const places = [0];
  const visit = (node: ts.Node): void => {
    const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (first && second && ts.isSpreadAssignment(first)) places.push(first.pos);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest));
  return places.map((start, place) => source.slice(start, places[place + 1])).join("...null,");
}
