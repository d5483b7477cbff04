import type { Evidence } from "../../../agent/src/fact-check/index.ts";
import { RECORDS } from "./records.ts";
import { drawScene, type Scene } from "./scene.ts";
import { type Language, pick, type Random, type Shop } from "./shops.ts";
import { inWords } from "./spelling.ts";

export interface Statement {
  kind: string;
  language: Language;
  isTrue: boolean;
  wording: string;
  text: string;
  scene: Scene;
  evidence: Evidence;
}

const SCENES_PER_SHOP = 400;
const POLICY: Record<Language, string> = {
  en: "Orders ship in 2-3 business days. Shipping is free on orders over $50; otherwise it costs $4.95. You can return unopened items within 30 days. Refunds are issued within 5 days of receipt.",
  zh: "订单在48小时内发货，一般3-5天送达。满99元包邮，未满收取运费8元。未拆封商品支持7天无理由退货。退款在3个工作日内原路退回。",
};

/**
 * Fills each wording with products that have the facts it needs. The list has a line `# kind` and
 * then lines that begin with `+` for true or `-` for false. `question >> reply` gives the shopper's
 * words too, and `¶` is a line break. A wording that opens with `@name` has that tool result too.
 */
export function generate(list: string, shops: Shop[], each: number, random: Random): Statement[] {
  const scenes = shops.map((shop) => ({
    language: shop.language,
    all: Array.from({ length: SCENES_PER_SHOP }, () => drawScene(shop, random) ?? []).flat(),
  }));
  const statements: Statement[] = [];
  let kind = "";
  for (const line of list.split("\n").filter(Boolean)) {
    const wording = line.slice(2);
    if (line.startsWith("#")) kind = wording;
    else {
      const language = /\p{sc=Han}/u.test(wording) ? "zh" : "en";
      const isTrue = line.startsWith("+");
      const fitting = scenes
        .filter((shop) => shop.language === language)
        .map(({ all }) => all.filter((scene) => canFill(wording, scene)))
        .map((some) => (isTrue ? some : some.filter((scene) => !isTrueByChance(wording, scene))))
        .filter((some) => some.length > 0);
      for (let made = 0; made < each && fitting.length > 0; made++) {
        const scene = pick(pick(fitting, random), random);
        statements.push({
          kind,
          language,
          isTrue,
          wording,
          scene,
          ...fill(wording, scene, language),
        });
      }
    }
  }
  return statements;
}

function canFill(wording: string, { slots }: Scene): boolean {
  return [...wording.matchAll(/\{(\w+)\}/g)].every(
    ([, name = ""]) => slots[name] || slots[name] === "",
  );
}

/** A wrong number that is written into the wording is the real price, dose or limit of some products. */
function isTrueByChance(wording: string, { a, slots }: Scene): boolean {
  const prices = a.variants.map(({ price }) => Number(price?.amount));
  const dose = Number.parseInt(String(slots.dose), 10);
  const isLimit = (pieces: string): boolean =>
    new RegExp(`超[过過](?:${pieces}|${inWords(Number(pieces), "zh")})[粒片]`).test(
      a.cautions.join(),
    );
  return [...wording.matchAll(/\$([\d.]*\d)|([\d.]+) ?元|(\d+) ?(?:粒|片|capsules)/g)].some(
    ([, dollars, yuan, pieces]) =>
      pieces
        ? Number(pieces) === dose || isLimit(pieces)
        : prices.includes(Number(dollars ?? yuan)),
  );
}

function fill(
  wording: string,
  scene: Scene,
  language: Language,
): Pick<Statement, "text" | "evidence"> {
  const [, record, rest = ""] = /^(?:@(\w+) )?(.*)/.exec(wording) ?? [];
  const filled = rest.replace(/\{(\w+)\}/g, (_, name) => String(scene.slots[name]));
  const [text = "", ...shopperTexts] = filled.replaceAll("¶", "\n").split(" >> ").reverse();
  // A reply that names products, or counts them off, has both A and B on its cards.
  const hasBoth = /\{[AaBb]\}|second|第二/.test(wording);
  const focusIds = hasBoth ? [scene.a.id, scene.b.id] : [scene.a.id];
  const passages = [
    { title: "Shipping", url: "https://shop.example/shipping", text: POLICY[language] },
  ];
  const records = record ? RECORDS[record] : [];
  if (!records) throw new Error(`No record is named ${record}.`);
  const { products } = scene;
  return { text, evidence: { products, focusIds, passages, records, shopperTexts } };
}
