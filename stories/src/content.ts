import type { Locale, Product, ShopInfo, Variant } from "@askshelf/sdk";

export type Content = ReturnType<typeof contentIn>;

/** An invented shop, in one language. */
export function contentIn(locale: Locale) {
  const say = (en: string, zh: string): string => ({ en, zh })[locale];
  const money = (dollars?: number) =>
    dollars
      ? { amount: (dollars * (locale === "zh" ? 7 : 1)).toFixed(2), currency: say("USD", "CNY") }
      : null;
  const pack = (count: number, price?: number, regularPrice?: number): Variant => ({
    sku: `${count}`,
    title: say(`${count} capsules`, `${count} 粒`),
    price: money(price),
    regularPrice: money(regularPrice),
    soldOut: false,
  });
  const product = (
    id: string,
    title: string,
    ingredients: string,
    variants: Variant[],
  ): Product => ({
    id,
    title,
    variants,
    published: true,
    purchasable: false,
    soldOut: false,
    url: `https://shop.example/products/${id}`,
    image: new URL(`pictures/${id}.svg`, location.href).href,
    brand: say("Fernhollow", "蕨谷"),
    categories: [say("Sleep & calm", "睡眠")],
    description: say("Made in small batches, with no fillers.", "小批量生产，不含填充剂。"),
    specs: [
      { name: "Ingredients", kind: "ingredients", value: ingredients },
      { name: "Dosage", kind: "dosage", value: say("One in the evening", "每晚一粒") },
    ],
    cautions: [say("Ask a doctor first if you are pregnant.", "孕妇请先咨询医生。")],
  });

  const shop: ShopInfo = {
    id: "stories",
    name: say("Fernhollow", "蕨谷"),
    locale,
    color: "#24503f",
    avatar: null,
    strings: {},
    welcome: say("Tell me what you are looking for.", "想找点什么？告诉我就好。"),
    categories: [say("Sleep & calm", "睡眠"), say("Vitamins", "维生素"), say("Kids", "儿童")],
    examples: [say("Do you have magnesium?", "有镁片吗？"), say("Is it vegan?", "素食者能吃吗？")],
    offline: false,
    maxMessageLength: 4000,
  };

  return {
    say,
    pack,
    shop,
    question: say("What do you have for the evening?", "有什么适合晚上吃的？"),
    answer: say(
      "**Magnesium Glycinate** is a gentle one to start with.",
      "可以先看看**甘氨酸镁**，比较温和。",
    ),
    emergency: {
      said: say("I have chest pain and can't breathe", "我胸口很痛，喘不过气"),
      notice: say(
        "This may be an emergency. Please get medical help now. Do not wait for a reply here.",
        "这可能是紧急情况，请立即就医，不要在这里等待回复。",
      ),
    },
    magnesium: product(
      "magnesium-glycinate",
      say("Magnesium Glycinate", "甘氨酸镁"),
      say("Magnesium 200 mg", "镁 200 毫克"),
      [pack(60, 19, 24), pack(120, 34)],
    ),
    theanine: product(
      "l-theanine",
      say("L-Theanine", "茶氨酸"),
      say("L-theanine 200 mg", "茶氨酸 200 毫克"),
      [pack(60, 17)],
    ),
    ashwagandha: product(
      "ashwagandha",
      say("Ashwagandha", "南非醉茄"),
      say("Root extract 300 mg", "根提取物 300 毫克"),
      [pack(90, 23)],
    ),
  };
}
