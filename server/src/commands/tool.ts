import type { ToolContract } from "@askshelf/protocol";
import type { Command } from "commander";
import { messageOf, SetupError } from "../errors.ts";
import { toolsAsOpenApi } from "../shop-tools/openapi.ts";
import { saveTool } from "../shop-tools/save-tool.ts";
import { listContracts, noSuchTool, removeTool, rotateSecret } from "../shop-tools/tool-rows.ts";
import { tryTool } from "../shop-tools/try-tool.ts";
import { lookalikeAt } from "../yaml-lookalikes.ts";
import { confirm } from "./confirm.ts";
import { readTypedFile } from "./read-file.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

interface TrialOptions {
  input: string;
  as?: string;
  claims: string;
  yes?: boolean;
}

export function addToolCommands(program: Command): void {
  const tool = program.command("tool").description("the shop's own services, such as order status");
  addShopCommand(
    tool,
    "add <file>",
    "add a contract in YAML or JSON, and print its secret, once",
    add,
  ).option("--replace", "replace the tool of that name, which keeps its secret");
  addShopCommand(tool, "list", "list the tools", list);
  addShopCommand(tool, "show <name>", "print a contract as YAML", show);
  addShopCommand(
    tool,
    "try <name>",
    "call a tool once, and print what the adviser would get",
    trial,
  )
    .option("--input <json>", "its parameters", "{}")
    .option("--as <customer>", "the customer's id, as your sign-in gives it")
    .option("--claims <json>", "that customer's other claims", "{}")
    .option("--yes", "make a change without asking");
  addShopCommand(
    tool,
    "rotate <name>",
    "print a new secret; the old one signs too for a day",
    rotate,
  );
  addShopCommand(tool, "remove <name>", "remove a tool", remove);
  addShopCommand(
    tool,
    "openapi",
    "print the requests that the shop must serve, as OpenAPI",
    openApi,
  );
}

async function add(
  context: ShopContext,
  file: string,
  { replace }: { replace?: boolean },
): Promise<void> {
  const { shop } = context;
  const contract = await parseYaml(await readTypedFile(file), file);
  const { name, secret } = await saveTool(context, shop.id, contract, { replace });
  if (!secret) return console.error(`Replaced ${name}. Its secret is the same.`);
  // The secret alone goes to standard output, for a script to capture.
  console.error(`Added. Try it with: askshelf tool try ${name} --shop ${shop.id}`);
  console.error("Its secret is not shown again:");
  console.log(secret);
}

async function list({ db, shop }: ShopContext): Promise<void> {
  printLines((await listContracts(db, shop.id)).map(describe), "There are no tools.");
}

function describe({ name, url, changes, needsSignIn }: ToolContract): string {
  const traits = [changes ? "changes" : "reads", needsSignIn ? "signed-in shoppers" : "anyone"];
  return [name, ...traits, url].join("  ");
}

async function show(context: ShopContext, name: string): Promise<void> {
  const { stringify } = await import("yaml");
  console.log(stringify(await contractOf(context, name)).trimEnd());
}

async function trial(context: ShopContext, name: string, options: TrialOptions): Promise<void> {
  const { changes, needsSignIn } = await contractOf(context, name);
  const { as: subject, yes } = options;
  if (needsSignIn && !subject) {
    throw new SetupError(`${name} needs a customer; give their id with --as.`);
  }
  const input = await parseYaml(options.input, "--input");
  const claims = await parseYaml(options.claims, "--claims");
  if (changes && !yes) {
    await confirm(`${name} really makes its change.`, "Go on?", "Add --yes to make it.");
  }

  const identity = subject ? { issuer: "shop" as const, subject, claims } : undefined;
  const outcome = await tryTool(context, context.shop, name, { input, identity, confirm: true });
  if (!outcome.ok) throw new Error(outcome.reason);
  console.error(`It answered in ${outcome.milliseconds} ms.`);
  console.log(JSON.stringify(outcome.result, null, 2));
}

async function rotate({ db, shop }: ShopContext, name: string): Promise<void> {
  const secret = await rotateSecret(db, shop.id, name);
  console.error("The old secret signs too for a day. The new one is not shown again:");
  console.log(secret);
}

async function remove({ db, shop }: ShopContext, name: string): Promise<void> {
  await removeTool(db, shop.id, name);
  console.log(`Removed ${name}.`);
}

async function openApi({ db, shop }: ShopContext): Promise<void> {
  console.log(JSON.stringify(toolsAsOpenApi(shop, await listContracts(db, shop.id)), null, 2));
}

async function contractOf({ db, shop }: ShopContext, name: string): Promise<ToolContract> {
  const contract = (await listContracts(db, shop.id)).find((one) => one.name === name);
  if (!contract) throw noSuchTool(name);
  return contract;
}

/** JSON is YAML too. */
async function parseYaml(text: string, source: string): Promise<Record<string, unknown>> {
  const { parse, YAMLError } = await import("yaml");
  try {
    const value = parse(text);
    if (typeof value === "object" && value && !Array.isArray(value)) return value;
    throw new Error("It must hold fields and their values.");
  } catch (error) {
    const line = error instanceof YAMLError ? error.linePos?.[0].line : undefined;
    const lookalike = line && lookalikeAt(text, line);
    const cause = lookalike ? `Line ${line}: ${lookalike}` : messageOf(error).trimEnd();
    throw new SetupError(`${source} cannot be read. ${cause}`);
  }
}
