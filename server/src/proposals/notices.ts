import type { Locale, Proposal } from "@askshelf/protocol";
import { type ProposalRow, wordsOf } from "./proposal-rows.ts";

export type EndStatus = Extract<Proposal["status"], "done" | "failed" | "unknown" | "declined">;

const NOTICES: Record<EndStatus, Record<Locale, (change: string) => string>> = {
  done: {
    en: (change) => `Done: ${change}.`,
    zh: (change) => `已完成：${change}。`,
  },
  failed: {
    en: (change) => `This did not go through: ${change}.`,
    zh: (change) => `未能完成：${change}。`,
  },
  unknown: {
    en: (change) =>
      `We could not tell whether this went through: ${change}. ` +
      "Please check with the shop before you try again.",
    zh: (change) => `暂时无法确认是否已完成：${change}。请先联系商家核实，不要重复操作。`,
  },
  declined: {
    en: (change) => `You chose not to go ahead: ${change}.`,
    zh: (change) => `你已放弃此操作：${change}。`,
  },
};

export function outcomeNotice(row: ProposalRow, status: EndStatus, locale: Locale): string {
  const { title, details } = wordsOf(row, locale);
  const values = details.map(({ value }) => value);
  const list = locale === "zh" ? `（${values.join("，")}）` : ` (${values.join(", ")})`;
  const notice = NOTICES[status][locale](values.length > 0 ? title + list : title);
  return [notice, row.refusal].filter(Boolean).join(locale === "zh" ? "" : " ");
}
