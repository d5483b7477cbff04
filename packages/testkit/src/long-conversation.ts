import type { Message } from "@askshelf/protocol";
import type { FakeProvider, ProviderReply, ProviderRequest } from "./fake-provider.ts";
import type { Shopper } from "./shopper.ts";
import { Ledger, type TurnFigures } from "./token-ledger.ts";

type Body = ProviderRequest["body"];

export const LONG_CONVERSATION_CSV = [
  "title,price,description,cautions",
  ...Array.from({ length: 12 }, (_, n) => [
    `Herbal tea number ${n},${10 + n},"${"A calm loose-leaf blend for the evening. ".repeat(6)}",Keep dry.`,
    `花草茶${n}号,${10 + n},${"一款适合夜间饮用的温和散茶。".repeat(6)},置于干燥处。`,
  ]).flat(),
].join("\n");

const SCRIPTS = {
  en: {
    allergy: "Before we start: I'm allergic to peanuts.",
    chat: (turn: number) => `Thanks. Could you explain that once more, more simply, part ${turn}?`,
    search: "Which herbal tea is good in the evening?",
    query: "herbal tea",
    detail: (name: string, code: string) =>
      `By the way, and this may not matter much for choosing a tea, but it came to mind just now ` +
      `and should be written down: the ${name} label at home reads ${code}, if that is of use.`,
    recall: "Recall: ",
    reply: "Of course. Steep it gently, let it cool a little, and see how you like the taste. ",
  },
  zh: {
    allergy: "先说一下：我对花生过敏。",
    chat: (turn: number) => `谢谢，能再用简单点的话解释一遍吗？第${turn}部分。`,
    search: "晚上适合喝哪种花草茶？",
    query: "花草茶",
    detail: (name: string, code: string) =>
      `顺便说一句，这也许和选茶没多大关系，只是刚才忽然想起来了，觉得还是应该记下来比较好：家里${name}的标签上写着${code}，仅供参考。`,
    recall: "回忆：",
    reply: "好的。用温水慢慢冲泡，稍微放凉后再喝，看看是否喜欢它的味道。",
  },
};

const NAMES = {
  en: [
    [
      "amber",
      "cobalt",
      "ivory",
      "scarlet",
      "olive",
      "violet",
      "copper",
      "silver",
      "coral",
      "indigo",
    ],
    [" kettle", " drawer", " basket", " lantern", " cabinet"],
  ],
  zh: [
    ["琥珀", "靛蓝", "象牙", "猩红", "橄榄", "紫檀", "黄铜", "白银", "珊瑚", "翡翠"],
    ["水壶", "抽屉", "篮子", "灯笼", "柜子"],
  ],
};

export interface LongConversation {
  language: "en" | "zh";
  turns: number;
  /** At most 50. */
  details: number;
  /** How the provider counts a text. */
  countTokens(text: string): number;
}

/** A shopper who states an allergy, then chats, searches and drops details, with a scripted model. */
export async function holdLongConversation(
  shopper: Shopper,
  provider: FakeProvider,
  { language, turns, details, countTokens }: LongConversation,
): Promise<{ figures: TurnFigures[]; detailsReadBack: number }> {
  const script = SCRIPTS[language];
  const ledger = new Ledger(countTokens);
  provider.play(
    ({ body }) => ledger.answer(body, replyTo(body, script)),
    ({ body }) => ledger.answer(body, { text: summaryOf(body) }),
  );

  const [colours = [], things = []] = NAMES[language];
  const names = things.flatMap((thing) => colours.map((colour) => colour + thing));
  const every = Math.floor((turns - 1) / details);
  const planted = new Map<string, string>();
  const figures: TurnFigures[] = [];
  for (let turn = 1; turn <= turns; turn++) {
    const name = turn > 1 && turn % every === 2 % every && names[planted.size];
    let text = turn % 3 === 0 ? script.search : script.chat(turn);
    if (turn === 1) text = script.allergy;
    if (name && planted.size < details) {
      text = script.detail(name, `QX-${turn * 7919}`);
      planted.set(name, text);
    }
    const startedAt = performance.now();
    const events = await shopper.ask(text);
    const elapsed = performance.now() - startedAt;
    const reply = events.at(-1)?.message as Message | undefined;
    if (reply?.channel !== "production") throw new Error(`The model did not answer turn ${turn}.`);
    const layer = events.findLast(({ type }) => type === "context")?.layer;
    figures.push({ ...ledger.closeTurn(elapsed), layer });
    provider.requests.length = 0;
  }

  let detailsReadBack = 0;
  for (const [name, text] of planted) {
    await shopper.ask(script.recall + name);
    const result = JSON.parse(provider.requests.at(-1)?.body.messages.at(-1)?.content ?? "{}");
    if (result.turns?.some(({ shopper }: { shopper: string }) => shopper === text))
      detailsReadBack++;
  }
  return { figures, detailsReadBack };
}

function replyTo({ messages }: Body, script: (typeof SCRIPTS)["en"]): ProviderReply {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const question = messages[asked]?.content ?? "";
  const [first, second] = messages.slice(asked).filter(({ role }) => role === "tool");
  const call = (name: string, args: object): ProviderReply => ({
    calls: [{ name, arguments: args }],
  });

  if (question.startsWith(script.recall) && !first) {
    return call("read_archive", { query: question.slice(script.recall.length) });
  }
  if (question === script.search && !first) return call("search_products", { query: script.query });
  if (question === script.search && first && !second) {
    return call("show_products", { ids: [JSON.parse(first.content).products[0].id] });
  }
  return { text: script.reply.repeat(3) };
}

/** Quotes a few of the turns, and finds no fact. */
function summaryOf({ messages }: Body): string {
  const headings = messages[0]?.content.match(/^## .*/gm);
  if (!headings) return '{"facts": []}';
  const lines = messages[1]?.content.match(/^#\d+ Shopper: "[^"]{1,60}/gm) ?? [];
  return headings.map((heading, place) => `${heading}\n- ${lines.at(-place) ?? "none"}`).join("\n");
}
