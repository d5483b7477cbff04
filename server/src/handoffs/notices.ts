import type { Locale } from "@askshelf/protocol";

/** What the shopper is told as a conversation changes hands. */
interface Notices {
  waiting: string;
  closed(opening: string | undefined): string;
  lapsed: string;
  resumed: string;
  ended: string;
  contactKept(contact: string): string;
  rated: string;
}

export const NOTICES: Record<Locale, Notices> = {
  en: {
    waiting: "You are waiting for a person. The adviser is paused.",
    closed: (opening) =>
      `Our team is away${opening ? ` until ${opening}` : ""}. ` +
      "They will see your request, and the adviser can help meanwhile.",
    lapsed: "Nobody was free, so the adviser is answering again. Our team will see your request.",
    resumed: "The adviser is answering again.",
    ended: "The chat with our team has ended. The adviser is answering again.",
    contactKept: (contact) => `Thank you. Our team can reach you at ${contact}.`,
    rated: "Thank you for your rating.",
  },
  zh: {
    waiting: "正在等待人工客服，自动顾问已暂停回答。",
    closed: (opening) =>
      `人工客服当前不在线${opening ? `，将于 ${opening} 上线` : ""}。` +
      "您的请求已记录，自动顾问可以先为您解答。",
    lapsed: "暂时没有人工客服接待，已恢复由自动顾问回答。您的请求已记录，客服稍后会看到。",
    resumed: "已恢复由自动顾问回答。",
    ended: "人工服务已结束，已恢复由自动顾问回答。",
    contactKept: (contact) => `谢谢，客服可以通过 ${contact} 联系您。`,
    rated: "感谢您的评价。",
  },
};

/** `wallClock` is from `openingAt`. The zone is named, as the shopper may be in another. */
export function describeOpening(wallClock: Date, timeZone: string, locale: Locale): string {
  const time = wallClock.toLocaleString(locale === "en" ? "en-GB" : locale, {
    timeZone: "UTC",
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
  const zone = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: "longGeneric" })
    .formatToParts()
    .find(({ type }) => type === "timeZoneName")?.value;
  return locale === "zh" ? `${time}（${zone}）` : `${time} (${zone})`;
}
