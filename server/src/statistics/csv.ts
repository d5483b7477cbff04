import type { Figures, Locale, Statistics, Topic } from "@askshelf/protocol";
import { stringify } from "csv-stringify/sync";
import { clockOf } from "./periods.ts";

type Words = Record<Locale, string>;

const FIGURES: Record<keyof Figures, Words> = {
  conversations: { en: "Conversations", zh: "对话数" },
  withoutPerson: { en: "Handled without a person", zh: "无需人工的对话数" },
  withoutPersonShare: { en: "Share handled without a person", zh: "无需人工的比例" },
  handoffs: { en: "Requests for a person", zh: "转人工请求数" },
  missed: { en: "Missed requests", zh: "未接请求数" },
  waitMedianSeconds: { en: "Wait, median (s)", zh: "等待时长中位数（秒）" },
  waitP95Seconds: { en: "Wait, 95th percentile (s)", zh: "等待时长 95 分位（秒）" },
  thumbsUp: { en: "Thumbs up", zh: "点赞数" },
  thumbsDown: { en: "Thumbs down", zh: "点踩数" },
  thumbsUpShare: { en: "Share of thumbs up", zh: "点赞比例" },
  serviceRatings: { en: "Service ratings", zh: "人工服务评价数" },
  serviceScore: { en: "Service score", zh: "人工服务评分" },
  cardClicks: { en: "Card clicks", zh: "商品卡片点击数" },
  replyMedianSeconds: { en: "Reply time, median (s)", zh: "回复用时中位数（秒）" },
  replyP95Seconds: { en: "Reply time, 95th percentile (s)", zh: "回复用时 95 分位（秒）" },
  inputTokens: { en: "Input tokens", zh: "输入 token" },
  cachedTokens: { en: "Cached input tokens", zh: "命中缓存的输入 token" },
  outputTokens: { en: "Output tokens", zh: "输出 token" },
  cacheHitShare: { en: "Share of cache hits", zh: "缓存命中率" },
  cost: { en: "Cost", zh: "费用" },
};

const LACKING: Record<Topic["lacking"], Words> = {
  product: { en: "Product", zh: "商品" },
  document: { en: "Shop information", zh: "店铺资料" },
  fact: { en: "Product detail", zh: "商品信息" },
};

export function seriesCsv({ series, timeZone, samples }: Statistics, locale: Locale): string {
  const clock = clockOf(timeZone);
  const names = Object.keys(FIGURES) as (keyof Figures)[];
  const start = {
    en: `Start (${timeZone}${samples > 0 ? "; with sample conversations" : ""})`,
    zh: `开始时间（${timeZone}${samples > 0 ? "，含示例对话" : ""}）`,
  };
  return csvOf([
    [start[locale], ...names.map((name) => FIGURES[name][locale])],
    ...series.map((step) => [clock.format(new Date(step.start)), ...names.map((one) => step[one])]),
  ]);
}

export function topicsCsv(topics: Topic[], timeZone: string, locale: Locale): string {
  const clock = clockOf(timeZone);
  const header = {
    en: ["Topic", "Lacking", "Conversations", "Samples", `Last asked (${timeZone})`, "Questions"],
    zh: ["主题", "缺少", "对话数", "其中示例", `最近提问（${timeZone}）`, "顾客原话"],
  };
  return csvOf([
    header[locale],
    ...topics.map(({ name, lacking, conversations, samples, lastAskedAt, questions }) => [
      name,
      LACKING[lacking][locale],
      conversations,
      samples,
      clock.format(new Date(lastAskedAt)),
      questions.join("\n"),
    ]),
  ]);
}

/** Without the byte order mark, Excel reads Chinese in the system's own encoding. */
function csvOf(rows: (string | number | null)[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    cast: { string: asText },
  });
}

/**
 * An apostrophe keeps a spreadsheet from running text as a formula. Where Excel splits at
 * semicolons, it also starts a cell after one, or after a line break, in spite of the quotes.
 */
function asText(text: string): string {
  return text.replace(/(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "'");
}
