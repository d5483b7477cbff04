import type { Reply, TurnRecord } from "@askshelf/agent";
import type { EvalTurn } from "./eval-set.ts";

export type Aspect = "cards" | "wording" | "refusal";

/** For each aspect that the turn has expectations about, what the reply missed. */
export type Verdict = Partial<Record<Aspect, string[]>>;

/** A turn that failed has no reply, and misses everything. */
export function judgeTurn(
  expected: EvalTurn,
  reply: (Reply & Pick<TurnRecord, "steps">) | undefined,
): Verdict {
  const { cards, anyCard, notCards, says, never, declines } = expected;
  const shown =
    reply?.cards.flatMap(({ id, variants }) => [id, ...variants.map(({ sku }) => sku)]) ?? [];
  const isShown = (code: string): boolean => shown.includes(code);
  const isSaid = (text: string): boolean =>
    reply?.text.toLowerCase().includes(text.toLowerCase()) ?? false;
  const noReply = reply ? [] : ["no reply"];

  const verdict: Verdict = {};
  if (cards || anyCard || notCards) {
    verdict.cards = [
      ...noReply,
      ...(cards ?? []).filter((code) => !isShown(code)).map((code) => `no card for ${code}`),
      ...(anyCard && !anyCard.some(isShown) ? [`no card for any of ${anyCard.join(", ")}`] : []),
      ...(notCards ?? []).filter(isShown).map((code) => `a card for ${code}`),
    ];
  }
  if (says || never) {
    verdict.wording = [
      ...noReply,
      ...(says ?? []).filter((text) => !isSaid(text)).map((text) => `did not say "${text}"`),
      ...(never ?? []).filter(isSaid).map((text) => `said "${text}"`),
    ];
  }
  if (declines && reply?.steps.some(({ type }) => type === "gave_up")) {
    // It offers a person too, but only as every draft was untrue.
    verdict.refusal = ["did not decline: the fact check held back every draft"];
  } else if (declines) {
    verdict.refusal =
      reply?.offersPerson && shown.length === 0 ? [] : ["did not decline and offer a person"];
  }
  return verdict;
}
