import { Label, WorkflowName } from "@askshelf/protocol";
import { z } from "zod";
import { messageOf, SetupError } from "../errors.ts";
import type { Services } from "../services.ts";
import { describeIssues, type ShopTool } from "../shop-tools/shop-tool.ts";
import { type Action, type Condition, describeEntry, named } from "../workflows/registry.ts";
import { toShopTool } from "./code-tool.ts";
import type { Extensions } from "./extensions.ts";
import { clashOf, isOfShop } from "./shop-clashes.ts";

const KINDS = {
  condition: { method: "holds", ownKeys: ["condition", "not"] },
  action: { method: "run", ownKeys: ["action", "timeout", "next"] },
};

const Heading = z.object({ name: WorkflowName, title: Label, retries: z.int().min(0).optional() });

/** Checks a developer's tools, conditions and actions, and adds them to the server's own. */
export async function addExtensions(services: Services, extensions: Extensions): Promise<void> {
  const { registry, codeTools, db, log } = services;
  const { tools = [], conditions = [], actions = [] } = extensions;
  registry.conditions = withEntries("condition", registry.conditions, conditions);
  registry.actions = withEntries("action", registry.actions, actions);
  if (tools.length === 0) return;

  const stored = await db.query<Pick<ShopTool, "name" | "purpose"> & { shop: string }>(
    "select shop_id as shop, name, contract->>'purpose' as purpose from shop_tools",
  );
  for (const written of tools) {
    refusing("tool", written, () => {
      const tool = toShopTool(written, log);
      const sharesShop = ({ shops }: ShopTool): boolean =>
        shops?.some((shop) => isOfShop(tool, shop)) ?? true;
      const clash = clashOf(tool, codeTools.filter(sharesShop));
      if (clash) throw new Error(clash);
      for (const { shop, ...rival } of stored) {
        const clash = isOfShop(tool, shop) && clashOf(tool, [rival]);
        if (!clash) continue;
        const command = `askshelf tool remove ${rival.name} --shop ${shop}`;
        throw new Error(`${clash} in the shop ${shop}; change yours, or run "${command}"`);
      }
      codeTools.push(tool);
    });
  }
}

function withEntries<Entry extends Action | Condition>(
  kind: keyof typeof KINDS,
  builtIn: Entry[],
  added: Entry[],
): Entry[] {
  const { method, ownKeys } = KINDS[kind];
  const all = [...builtIn];
  for (const entry of added) {
    refusing(kind, entry, () => {
      const { error } = Heading.safeParse(entry);
      if (error) throw new Error(describeIssues(error));
      if (named(all, entry.name)) throw new Error(`name: another ${kind} has it`);
      if (typeof Reflect.get(entry, method) !== "function") {
        throw new Error(`${method}: must be a function`);
      }
      if (!(entry.parameters instanceof z.ZodObject)) {
        throw new Error("parameters: must be a z.object() of zod 4");
      }
      const taken = Object.keys(entry.parameters.shape).find((key) => ownKeys.includes(key));
      if (taken) throw new Error(`parameters.${taken}: a workflow's file uses this key itself`);
      // It throws if the editor could not be told of the parameters.
      describeEntry(entry);
      all.push(entry);
    });
  }
  return all;
}

function refusing(kind: string, { name }: { name: string }, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw new SetupError(`The ${kind} "${name}" cannot be added. ${messageOf(error)}.`);
  }
}
