// Writes server/dist/types: the declarations that `index.ts` leads to. The protocol package is
// private, so its types are the ones that the SDK's build has spelled out.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

const OUT = "server/dist/types";
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const declarations = new Map<string, string>();
const files = new Set(["index.ts"]);
for (const file of files) {
  const source = readFileSync(`server/src/${file}`, "utf8");
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(source, {
    reportDiagnostics: true,
  });
  const [fault] = diagnostics.map((one) => ts.flattenDiagnosticMessageText(one.messageText, " "));
  if (fault) throw new Error(`server/src/${file}: ${fault}`);

  const folder = posix.dirname(file);
  const published = (name: string): string => {
    if (name === "@askshelf/protocol") return `./${posix.relative(folder, "protocol.js")}`;
    if (name in dependencies) return name;
    if (!name.startsWith(".")) throw new Error(`server/src/${file} exposes a type of ${name}.`);
    files.add(posix.join(folder, name));
    return name.replace(/\.ts$/, ".js");
  };
  declarations.set(file, outputText.replace(/(?<= from ")[^"]+(?=";$)/gm, published));
}

rmSync(OUT, { recursive: true, force: true });
for (const [file, text] of declarations) {
  mkdirSync(posix.join(OUT, posix.dirname(file)), { recursive: true });
  writeFileSync(posix.join(OUT, file.replace(/\.ts$/, ".d.ts")), text);
}
copyFileSync("sdk/dist/types/protocol.d.ts", `${OUT}/protocol.d.ts`);
