import type { Queryable } from "../database/database.ts";
import type { Settings } from "../settings/settings.ts";
import type { Shop } from "../shops/shops.ts";
import { type CapStatus, readCapStatus, SMALLEST_CALL } from "../spend/cap-status.ts";
import { VISITOR_SHARES } from "../spend/meter.ts";
import { grouped } from "./counted.ts";

/** A visitor's share must hold more than one call. */
const SMALLEST_USEFUL_CAP = 100_000;

export interface CapReport {
  text: string;
  /** Whether the cap keeps the model from answering. */
  blocks: "nobody" | "some" | "all";
}

/** Today's use of a shop's cap, in the words that every command gives. */
export async function describeCap(
  { db, settings }: { db: Queryable; settings: Settings },
  shop: Pick<Shop, "id" | "dailyTokens">,
): Promise<CapReport> {
  const status = await readCapStatus(db, shop);
  const smallness = describeSmallness(status.cap, settings);
  const isOpen = status.state === "open" && !smallness;
  const remedy = `Raise it with "askshelf channel cap <tokens> --shop ${shop.id}".`;
  return {
    text: [describeUse(status), smallness, !isOpen && remedy].filter(Boolean).join(" "),
    blocks: isOpen ? "nobody" : status.state === "reached" ? "all" : "some",
  };
}

function describeUse({ cap, used, state, resetsAt }: CapStatus): string {
  const use = `${grouped(used)} of ${grouped(cap)} tokens used today`;
  const minutes = Math.ceil((resetsAt.getTime() - Date.now()) / 60_000);
  const reset = `It resets at 00:00 UTC, in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
  return {
    open: `The daily cap has room: ${use}. ${reset}`,
    near: `The daily cap has little room: ${use}. The offline channel answers when a call does not fit. ${reset}`,
    reached: `The daily cap is reached: ${use}, with no room for a call. The offline channel answers. ${reset}`,
  }[state];
}

/** What a reset does not mend. */
function describeSmallness(cap: number, { rateLimit }: Settings): string | undefined {
  if (cap < SMALLEST_CALL) {
    return `A call needs over ${grouped(SMALLEST_CALL)} tokens, so this cap is too small on any day.`;
  }
  if (!rateLimit || cap >= SMALLEST_USEFUL_CAP) return undefined;
  const share = grouped(Math.floor(cap / VISITOR_SHARES));
  return `A visitor gets ${share} tokens a day, too little for a chat.`;
}
