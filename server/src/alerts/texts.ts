import type { Alert, Locale } from "@askshelf/protocol";

interface Texts {
  alerts: Record<
    Exclude<
      Alert["type"],
      "handoff.missed" | "handoff.transferred" | "review.more_alerts" | "case.alert"
    >,
    string
  >;
  missed: { timeout: string; closed: string };
  transferred(colleague?: string): string;
  moreAlerts(count: number): string;
  caseAlert(number: number, state: string, team?: string): string;
  openInbox: string;
  openConsole: string;
  replySubject(shop: string): string;
  replyBody(shop: string, site: string, isSignedIn: boolean): string[];
}

export const TEXTS: Record<Locale, Texts> = {
  en: {
    alerts: {
      "handoff.requested": "A shopper is waiting for a person.",
      "handoff.contact_left": "A shopper left a way to reach them.",
      "review.alert": "A reply failed one of the evaluator's rules.",
      "webhook.test": "This is a test. Alerts will arrive here.",
    },
    missed: {
      timeout: "Nobody answered a shopper in time.",
      closed: "A shopper asked for a person outside opening hours.",
    },
    transferred: (colleague = "a colleague") => `A conversation was passed to ${colleague}.`,
    moreAlerts: (count) => `In the last hour, ${count} more failed one of the evaluator's rules.`,
    caseAlert: (number, state, team) =>
      `Case ${number} is now in "${state}"${team ? `, for ${team}` : ""}.`,
    openInbox: "Open it in the inbox:",
    openConsole: "Open it in the console:",
    replySubject: (shop) => `${shop} has replied to you`,
    replyBody: (shop, site, isSignedIn) => [
      `Someone at ${shop} has replied in your chat.`,
      isSignedIn
        ? `To read it, sign in at the shop and open the chat:\n${site}`
        : `To read it, open the shop in the same browser as before, and open the chat:\n${site}`,
      "For your privacy, the reply is not in this email. If you did not chat with us, you can ignore it.",
    ],
  },
  zh: {
    alerts: {
      "handoff.requested": "有顾客正在等待人工客服。",
      "handoff.contact_left": "有顾客留下了联系方式。",
      "review.alert": "有一条回复未通过质检规则。",
      "webhook.test": "这是一条测试消息，提醒会发送到这里。",
    },
    missed: {
      timeout: "有顾客等待超时，无人回复。",
      closed: "有顾客在非工作时间请求人工客服。",
    },
    transferred: (colleague = "同事") => `有会话已转接给${colleague}。`,
    moreAlerts: (count) => `过去一小时内，另有 ${count} 条回复未通过质检规则。`,
    caseAlert: (number, state, team) =>
      `工单 ${number} 已进入“${state}”${team ? `，由 ${team} 团队处理` : ""}。`,
    openInbox: "在收件箱中查看：",
    openConsole: "在控制台中查看：",
    replySubject: (shop) => `${shop}的客服回复了您`,
    replyBody: (shop, site, isSignedIn) => [
      `${shop}的客服已在对话中回复您。`,
      isSignedIn
        ? `请登录店铺，打开对话查看：\n${site}`
        : `请用上次咨询时的浏览器访问店铺，打开对话查看：\n${site}`,
      "为保护您的隐私，邮件不含回复内容。如果您没有咨询过本店，请忽略这封邮件。",
    ],
  },
};

/** A name on one line, without what chat tools read as a mention or a link. */
export function plainName(name: string): string {
  return name.replace(/[\p{Cc}\s<>[\]@]+/gu, " ").trim();
}
