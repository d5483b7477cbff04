import type { Locale, Rating } from "@askshelf/protocol";

/** What one sample shopper says, and how they rate the reply. The words are model-written. */
export type Script = { say: string; rating?: Rating }[];

/** Add to the end: a shop remembers how many of them it has had. */
export const SAMPLE_SCRIPTS: Record<Locale, Script[]> = {
  en: [
    [{ say: "Do you have magnesium for sleep?" }, { say: "How do I take it?", rating: "up" }],
    [{ say: "Do you sell yoga mats?" }],
    [{ say: "I'm allergic to fish. Which omega-3 can I take?", rating: "up" }],
    [{ say: "Which protein powder is best for a beginner?", rating: "down" }],
    [{ say: "How much is express shipping?" }, { say: "I'm also looking for a yoga mat" }],
  ],
  zh: [
    [{ say: "有没有褪黑素？" }, { say: "怎么吃？", rating: "up" }],
    [{ say: "你们卖瑜伽垫吗？" }],
    [{ say: "我对鱼过敏，有什么胶原蛋白？", rating: "up" }],
    [{ say: "新手适合喝哪种蛋白粉？", rating: "down" }],
    [{ say: "运费多少？" }, { say: "有没有瑜伽垫？" }],
  ],
};
