import { SHOP_TOOLS } from "@askshelf/agent";
import { READ_CHANGES } from "../proposals/turn-tools.ts";
import type { ShopTool } from "./shop-tool.ts";

const BUILT_IN = [
  ...SHOP_TOOLS.map(({ name }) => name),
  ...["open_case", "read_cases", "propose_trigger", READ_CHANGES],
];

const WHO = "(?:customer|cust|user|shopper|member|account|buyer|client|visitor|person|owner)";
const HANDLE = "(?:ids?|name|number|no|code|key|ref|reference|token|uuid|email|phone|mobile)";
/** A parameter's name, in lower case and without separators. */
const IDENTITY = new RegExp(
  `^(?:${WHO}${HANDLE}?|.+${WHO}ids?|e?mail(?:address)?|(?:phone|mobile)(?:number)?` +
    "|u?uid|openid|unionid|sub|identity|issuer|claims|login|password|(?:auth|access)?token" +
    "|(?:用户|客户|顾客|会员|买家)(?:id|编?号)?)$",
);

type Declared = Pick<ShopTool, "name" | "purpose" | "changes" | "parameters" | "labels">;

/** What no tool of a shop may be, whatever runs it. */
export function* faultsOfTool({
  name,
  purpose,
  changes,
  parameters,
  labels,
}: Declared): Generator<string> {
  if (BUILT_IN.includes(name)) yield `name: "${name}" is one of the adviser's own tools`;
  if (purpose && changes !== (purpose === "cancel_order")) {
    yield `changes: must be ${!changes} for the purpose ${purpose}`;
  }
  const names = Object.keys(parameters.properties as object);
  for (const parameter of names) {
    if (!IDENTITY.test(parameter.toLowerCase().replace(/[_-]/g, ""))) continue;
    yield `parameters.${parameter}: looks like the shopper's identity, ` +
      "which the model could be talked into changing; " +
      'read "identity" from the signed request, or rename the parameter if it means something else';
  }
  for (const labelled of Object.keys(labels)) {
    if (!names.includes(labelled)) yield `labels.${labelled}: there is no such parameter`;
  }
}
