// Writes dist/types. The protocol package is private and its types are inferred from zod, so they
// are spelled out here: a consumer needs neither package.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

const OUT = "dist/types";
const PROTOCOL = "../packages/protocol/src/index.ts";

const { config } = ts.readConfigFile("../tsconfig.json", ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, "..");
const program = ts.createProgram(["src/index.ts", "src/cases.ts", "src/staff/index.ts", PROTOCOL], {
  ...options,
  types: [],
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
});
const checker = program.getTypeChecker();

const protocol = checker.getSymbolAtLocation(program.getSourceFile(PROTOCOL) as ts.SourceFile);
const wireTypes = new Map(
  checker
    .getExportsOfModule(protocol as ts.Symbol)
    .filter((symbol) => symbol.flags & ts.SymbolFlags.TypeAlias)
    .map((symbol) => [checker.getDeclaredTypeOfSymbol(symbol), symbol.name]),
);

function refer(type: ts.Type, indent: string): string {
  return wireTypes.get(type) ?? spellOut(type, indent);
}

function spellOut(type: ts.Type, indent: string): string {
  const isObject = (part: ts.Type) => part.flags & ts.TypeFlags.Object;
  if (type.isUnion() && type.types.some(isObject)) {
    return type.types.map((part) => refer(part, indent)).join(" | ");
  }
  if (checker.isArrayType(type)) {
    return `Array<${refer(type.getNumberIndexType() as ts.Type, indent)}>`;
  }
  if (!isObject(type))
    return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  const values = type.getStringIndexType();
  if (values) return `Record<string, ${refer(values, indent)}>`;
  const fields = type.getProperties().map((field) => spellOutField(field, `${indent}  `));
  return `{\n${fields.join("")}${indent}}`;
}

function spellOutField(field: ts.Symbol, indent: string): string {
  const doc = ts.displayPartsToString(field.getDocumentationComment(checker));
  const optional = field.flags & ts.SymbolFlags.Optional ? "?" : "";
  const line = `${indent}${field.name}${optional}: ${refer(checker.getTypeOfSymbol(field), indent)};\n`;
  return doc ? `${indent}/** ${doc} */\n${line}` : line;
}

function write(name: string, text: string): void {
  const protocolPath = name.includes("/") ? "../protocol.ts" : "./protocol.ts";
  const local = text.replaceAll('"@askshelf/protocol"', `"${protocolPath}"`);
  writeFileSync(`${OUT}/${name}.d.ts`, local.replaceAll('.ts"', '.js"'));
  writeFileSync(`${OUT}/${name}.d.cts`, local.replaceAll('.ts"', '.cjs"'));
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/staff`, { recursive: true });
const aliases = [...wireTypes].map(
  ([type, name]) => `export type ${name} = ${spellOut(type, "")};\n`,
);
write("protocol", aliases.join("\n"));
for (const file of ts.sys.readDirectory("src", [".ts"])) {
  const name = posix.relative("src", file).replace(/\.ts$/, "");
  program.emit(program.getSourceFile(file), (_, text) => write(name, text));
}
