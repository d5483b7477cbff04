import { type SavedTool, ToolContract } from "@askshelf/protocol";
import { Refusal } from "../errors.ts";
import { refuseClash } from "../extensions/shop-clashes.ts";
import { leadsBeyond, PRIVATE_ADDRESS } from "../network/reach.ts";
import type { Services } from "../services.ts";
import { faultsOfTool } from "./check-tool.ts";
import { describeIssues } from "./shop-tool.ts";
import { readTools, storeTool } from "./tool-rows.ts";

/** Checks an owner's contract and stores it. Without `replace`, its name must be new. */
export async function saveTool(
  { db, settings, codeTools }: Services,
  shopId: string,
  written: unknown,
  { replace = false } = {},
): Promise<SavedTool> {
  const contract = await checkContract(written);
  refuseClash(codeTools, shopId, contract);
  const { name, url } = contract;
  const isTrusted = (await readTools(db, shopId)).some(
    (row) => row.contract.name === name && row.trustedUrl === url,
  );
  if (!isTrusted && (await leadsBeyond(settings.allowedPrivateAddresses, new URL(url)))) {
    throw new Refusal("url_not_allowed", PRIVATE_ADDRESS);
  }
  return storeTool(db, shopId, contract, { replace });
}

export async function checkContract(written: unknown): Promise<ToolContract> {
  const { data: contract, error } = ToolContract.safeParse(written);
  if (error) throw new Refusal("invalid_request", `${describeIssues(error)}.`);

  // Loaded here, so that commands start without the validator.
  const { faultOfSchema } = await import("./check-schema.ts");
  const fault =
    faultOfSchema("parameters", contract.parameters) ??
    faultOfSchema("response", contract.response) ??
    faultsOfTool({ ...contract, labels: contract.labels ?? {} }).next().value ??
    faultOfCalling(contract);
  if (fault) throw new Refusal("invalid_request", `${fault}.`);
  return contract;
}

function faultOfCalling({
  url,
  changes,
  idempotent,
  retries,
  response,
}: ToolContract): string | undefined {
  const { username, password } = new URL(url);
  if (username || password) return "url: must hold no password; verify the signature instead";
  if (changes && retries && !idempotent) {
    return "retries: a change is sent again only if idempotent is true";
  }
  const isEmpty =
    response.type === "object" && Object.keys(response.properties as object).length === 0;
  if (!changes && isEmpty) return "response: declare the fields that the adviser may read";
}
