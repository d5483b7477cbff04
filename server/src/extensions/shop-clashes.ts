import { Refusal } from "../errors.ts";
import type { ShopTool } from "../shop-tools/shop-tool.ts";

type Named = Pick<ShopTool, "name" | "purpose">;

export function isOfShop({ shops }: ShopTool, shopId: string): boolean {
  return shops?.includes(shopId) ?? true;
}

/** Why one shop cannot have the tool beside the others, if so. */
export function clashOf({ name, purpose }: Named, others: Named[]): string | undefined {
  if (others.some((other) => other.name === name)) return "name: another tool has it";
  const rival = purpose && others.find((other) => other.purpose === purpose);
  return rival && `purpose: "${rival.name}" already has ${purpose}`;
}

/** Code wins, as a command that does not know of it can store a tool that clashes. */
export function withCodeTools(code: ShopTool[], shopId: string, stored: ShopTool[]): ShopTool[] {
  const own = code.filter((tool) => isOfShop(tool, shopId));
  return [...own, ...stored.filter((tool) => !clashOf(tool, own))];
}

export function refuseClash(code: ShopTool[], shopId: string, tool: Named): void {
  const own = code.filter((one) => isOfShop(one, shopId));
  const clash = clashOf(tool, own);
  if (clash) throw new Refusal("conflict", `${clash}, in the server's code.`);
}
