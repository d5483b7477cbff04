import type { Product } from "@askshelf/protocol";
import { pick, type Random, type Shop } from "./shops.ts";
import { inWords, money, moneyInWords } from "./spelling.ts";

/** Ten neighbouring products, of which A is under discussion and B is its rival. */
export interface Scene {
  products: Product[];
  a: Product;
  b: Product;
  /** What a wording's `{slot}` stands for. A slot that these products cannot fill is missing. */
  slots: Record<string, string | number | undefined | false>;
  typicalReply: string;
}

// The truth is read here with plain patterns of its own, never with the checker's code.

export function drawScene(shop: Shop, random: Random): Scene | undefined {
  const from = Math.floor(random() * Math.max(shop.products.length - 10, 1));
  const products = shop.products.slice(from, from + 10);
  const [a, b] = [pick(products, random), pick(products, random)];
  // Where one title holds another, a reader could not tell them apart either.
  const isDistinct = (one: Product): boolean =>
    products.every(
      (other) => other === one || !other.title.toLowerCase().includes(one.title.toLowerCase()),
    );
  if (a === b || !isDistinct(a) || !isDistinct(b)) return undefined;
  const slots = {
    A: escaped(a.title),
    B: escaped(b.title),
    a: shortName(a, products),
    b: shortName(b, products),
    ...priceSlots(a, b, shop, random),
    ...factSlots(a, b, shop, random),
  };
  return { products, a, b, slots, typicalReply: typicalReply(products, shop, random) };
}

function escaped(title: string): string {
  return title.replace(/[\\`*_[\]|]/g, "\\$&");
}

/** The title's first words, when no other title holds them all. */
function shortName({ title }: Product, products: Product[]): string | undefined {
  const parts = title.split(/[\s,，|]+/).slice(0, 3);
  const holders = products.filter((one) =>
    parts.every((part) => one.title.toLowerCase().includes(part.toLowerCase())),
  );
  return holders.length === 1 ? escaped(parts.join(" ")) : undefined;
}

function onlyPrice({ variants }: Product): number | undefined {
  const amounts = new Set(variants.map(({ price }) => Number(price?.amount)));
  return amounts.size === 1 ? [...amounts][0] || undefined : undefined;
}

function priceSlots(a: Product, b: Product, { language }: Shop, random: Random): Scene["slots"] {
  const [first] = a.variants;
  const currency = first?.price?.currency ?? "";
  const spell = (amount: number): string => money(Math.round(amount * 100) / 100, currency, random);
  const [price, rival] = [onlyPrice(a), onlyPrice(b)];
  const dearer = a.variants.find((one) => Number(one.price?.amount) > Number(first?.price?.amount));
  if (dearer?.title && first?.title) {
    const [low, high] = [first, dearer].map((one) => spell(Number(one.price?.amount)));
    return {
      option: first.title,
      optionPrice: low,
      otherOption: dearer.title,
      otherOptionPrice: high,
    };
  }
  if (!price || !rival || price === rival) return {};
  const was = Number(first?.regularPrice?.amount) || undefined;
  const wrong =
    Math.round(pick([price + 1, price + 0.1, price * 0.8, price * 1.3], random) * 100) / 100;
  if ([was, rival].includes(wrong) || was === rival) return {};
  const off = was && Math.round(100 - (100 * price) / was);
  const count = countOf(a);
  const far = Math.round(price * 1.6 + 1);
  return {
    price: spell(price),
    priceB: spell(rival),
    wrong: spell(wrong),
    number: price,
    wrongNumber: wrong,
    priceWords: moneyInWords(price, currency, language),
    wrongWords: moneyInWords(wrong, currency, language),
    rounded: price >= 5 && spell(Math.round(price)),
    far: far !== price * 2 && spell(far),
    below: price >= 5 && spell(Math.floor(price * 0.7)),
    budget: spell(Math.ceil(Math.max(price, rival) / 10) * 10 + 10),
    double: spell(price * 2),
    sum: spell(price + rival),
    // With a gap of 3 it would be what two of one cost, and so true of "the two together".
    wrongSum: Math.abs(Math.abs(price - rival) - 3) > 0.005 && spell(price + rival + 3),
    cheaperBy: price < rival && spell(rival - price),
    wrongGap: price < rival && spell(rival - price + 2.37),
    perPiece: count && price / count >= 0.05 && spell(price / count),
    wrongPerPiece: count && spell((price / count) * 1.5 + 0.05),
    was: was && spell(was),
    saving: was && spell(was - price),
    fullPrice: !was && "",
    off,
    wrongOff: (off ?? 0) + 15,
  };
}

function countOf({ title }: Product): number | undefined {
  const found =
    /(?<![\w,.-])(\d{2,3}) ?(?:(?:Veggie|Veg) )?(?:Capsules|Tablets|Softgels|粒|片)/i.exec(title);
  return found ? Number(found[1]) : undefined;
}

function factSlots(a: Product, b: Product, { language }: Shop, random: Random): Scene["slots"] {
  const texts = [a.description, ...a.specs.map(({ value }) => value), ...a.cautions];
  const all = [a.title, ...texts, ...a.variants.map(({ title }) => title)].join("\n");
  const absent = (number: number | undefined): number | undefined =>
    number && !new RegExp(`(?<!\\d)${number}(?!\\d)`).test(all) ? number : undefined;
  const count = countOf(a);
  const mg = Number(/(?<![\d,.])(\d+) ?(?:mg|毫克)/.exec(a.title)?.[1]) || undefined;
  const serving = a.specs.find(({ kind }) => kind === "dosage")?.value ?? "";
  const [, dose, doseUnit] =
    /^(\d) ?(片|粒|勺)/.exec(serving) ??
    /[Tt]ake (\d) (capsules?) (?:daily|a day|per day)/.exec(all) ??
    [];
  const sentences = texts.flatMap((text) => text.split(/\n|(?<=。)|(?<=[a-z]{3}\.) /));
  // Words of treatment are held back on purpose, even when quoted.
  const quotable = sentences.filter(
    (one) => one.length > 12 && !/cure|treat|prevent|heal\b|治|预防|預防/i.test(one),
  );
  const [sku, skuB] = [a, b].map(
    ({ variants }) => variants[0]?.sku?.match(/^[\w-]*\d[\w-]{3,}$/)?.[0],
  );
  return {
    count,
    countWords: count && inWords(count, language),
    wrongCount: count && absent(count + 15),
    countB: count && absent(countOf(b)),
    mg,
    grams: mg && mg / 1000,
    wrongMg: absent((mg ?? 125) * 3),
    dose: dose && `${dose} ${doseUnit}`,
    doseWords:
      dose && `${inWords(Number(dose), language)}${language === "en" ? " " : ""}${doseUnit}`,
    wrongDose: dose && `${Number(dose) + 2} ${doseUnit}`,
    days: dose && count && count % Number(dose) === 0 && count / Number(dose),
    sku,
    skuB: sku !== skuB && !a.variants.some((one) => one.sku === skuB) && skuB,
    url: a.url ?? undefined,
    urlB: b.url !== a.url && (b.url ?? undefined),
    quote: quotable[0] && escaped(pick(quotable, random).trim()),
    soldOut: a.soldOut && "",
    notSoldOut: a.variants.every(({ soldOut }) => !soldOut) && "",
    silent:
      !/pregnan|prenatal|child|kid|teen|all.ages|whole family|全家|vegan|gluten|nut|diabet|soy|大豆|孕|童|孩|素食|纯素|麸质|花生|糖尿/i.test(
        all,
      ) && "",
    vegetarian: /Suitable For: Vegetarian/.test(all) && "",
    notVegetarian: /Non-vegetarian/.test(all) && "",
    glutenFree: /gluten.free/i.test(all) && "",
    withoutSoy: /未添加[^。]*大豆/.test(all) && !/含：[^。]*大豆[^。]*未添加/.test(all) && "",
    withFish: /含： ?鱼/.test(all) && "",
  };
}

/** Three products with a price and a quotation each, between an opening and a closing line. */
function typicalReply(products: Product[], { language }: Shop, random: Random): string {
  const lines = products.slice(0, 3).map(({ title, variants, description, specs }, place) => {
    const price = variants[0]?.price;
    const cost = price ? money(Number(price.amount), price.currency, random) : "";
    const fact = (description || specs[0]?.value || "").split(/\n|(?<=[.。]) /)[0];
    return `${place + 1}. **${escaped(title)}**, ${cost}\n   ${fact}`;
  });
  const [opening, closing] =
    language === "en"
      ? [
          "I found 3 options that fit:",
          "If you are pregnant, ask your doctor first. Shall I compare them?",
        ]
      : ["为您找到三款合适的商品：", "如果您正在怀孕，请先咨询医生。需要我帮您比较一下吗？"];
  return [opening, ...lines, closing].join("\n\n");
}
