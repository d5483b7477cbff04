import { inLanguage, type Workflow } from "@askshelf/protocol";
import type { Command } from "commander";
import { requireWorkflow } from "../workflows/read-workflow.ts";
import { namesFor } from "../workflows/shop-names.ts";
import {
  getWorkflow,
  listWorkflows,
  publishWorkflow,
  switchWorkflow,
} from "../workflows/versions.ts";
import { counted } from "./counted.ts";
import { readTypedFile } from "./read-file.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addWorkflowCommands(program: Command): void {
  const workflow = program.command("workflow").description("the rules that cases follow");
  addShopCommand(workflow, "list", "list the workflows", list);
  addShopCommand(workflow, "show <name>", "print a workflow's newest file", show);
  addShopCommand(workflow, "check <file>", "list a file's faults, and store nothing", check);
  addShopCommand(workflow, "publish <file>", "make it the version that new cases get", publish);
  addShopCommand(workflow, "on <name>", "let it open cases", switchTo(true));
  addShopCommand(workflow, "off <name>", "open no more cases; open ones go on", switchTo(false));
}

async function list({ db, shop }: ShopContext): Promise<void> {
  const lines = (await listWorkflows(db, shop.id)).map((one) =>
    [
      one.name,
      inLanguage(one.title, shop.locale),
      `version ${one.version}`,
      one.enabled ? "on" : "off",
      counted(one.openCases, "open case"),
    ].join("  "),
  );
  printLines(lines, "There are no workflows.");
}

async function show({ db, shop }: ShopContext, name: string): Promise<void> {
  process.stdout.write((await getWorkflow(db, shop.id, name)).yaml);
}

async function read(
  context: ShopContext,
  file: string,
): Promise<{ yaml: string; definition: Workflow }> {
  const yaml = await readTypedFile(file);
  return { yaml, definition: requireWorkflow(yaml, await namesFor(context, context.shop)) };
}

async function check(context: ShopContext, file: string): Promise<void> {
  console.log(`"${(await read(context, file)).definition.name}" has no faults.`);
}

async function publish(context: ShopContext, file: string): Promise<void> {
  const { db, shop } = context;
  const draft = await read(context, file);
  await publishWorkflow(db, shop.id, { ...draft, author: "command line" });
  const { name, version, enabled } = await getWorkflow(db, shop.id, draft.definition.name);
  const next = enabled ? "New cases get it; open ones keep theirs." : "It is switched off.";
  console.log(`"${name}" is at version ${version}. ${next}`);
}

function switchTo(enabled: boolean): (context: ShopContext, name: string) => Promise<void> {
  return async (context, name) => {
    await switchWorkflow(context.db, context.shop.id, name, enabled);
    await list(context);
  };
}
