import type { Category } from "./types.ts";

export const teas: Category = {
  slug: "teas",
  name: { en: "Herbal teas", zh: "草本茶饮" },
  intro: {
    en: "Whole flowers and leaves, all free of caffeine.",
    zh: "整朵的花，完整的叶，都不含咖啡因。",
  },
  cover: "peppermint-tea",
  products: [
    {
      id: "FH701",
      slug: "chamomile-tea",
      featured: true,
      look: { pack: "tin", color: "plum", motif: "flower" },
      variants: [
        { en: "20 tea bags", zh: "20 包", price: { USD: 9, CNY: 59 } },
        { en: "Loose, 80 g", zh: "散茶，80 克", price: { USD: 13, CNY: 89 } },
      ],
      en: {
        name: "Chamomile Evening Tea",
        description:
          "Whole chamomile flowers with lavender and linden. A soft, honeyed, caffeine-free cup for bedtime.",
        ingredients: "Chamomile (70%), linden flower, lavender.",
        dosage: "Steep 1 bag or 2 g in 250 ml of boiling water for 5 minutes.",
        allergens: "Chamomile belongs to the daisy family, like ragweed.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Avoid if you are allergic to the daisy family. Ask a doctor first if you are pregnant or take warfarin or sedatives.",
        needs: ["sleep", "relaxation", "caffeine-free"],
      },
      zh: {
        name: "洋甘菊晚安茶",
        description: "整朵洋甘菊配薰衣草与椴树花，柔和带蜜香，不含咖啡因，适合睡前喝。",
        ingredients: "洋甘菊（70%）、椴树花、薰衣草。",
        dosage: "取 1 包或 2 克，以 250 毫升沸水冲泡 5 分钟。",
        allergens: "洋甘菊与豚草同属菊科。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "菊科植物过敏者请勿饮用。孕妇及服用华法林、镇静药者请先咨询医生。",
        needs: ["睡眠", "放松", "无咖啡因", "助眠"],
      },
    },
    {
      id: "FH702",
      slug: "peppermint-tea",
      look: { pack: "tin", color: "forest", motif: "sprig" },
      variants: [{ en: "20 tea bags", zh: "20 包", price: { USD: 9, CNY: 59 } }],
      en: {
        name: "Peppermint Fennel Tea",
        description: "Cool mint and sweet fennel seed: the classic cup after a meal.",
        ingredients: "Peppermint leaf (65%), fennel seed, lemon verbena.",
        dosage: "Steep 1 bag in 250 ml of boiling water for 5 minutes. Up to 2 cups a day.",
        allergens: "Fennel is related to celery.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Peppermint can worsen acid reflux. Not for use during pregnancy or breastfeeding.",
        needs: ["digestion", "bloating", "caffeine-free"],
      },
      zh: {
        name: "薄荷茴香茶",
        description: "清凉的薄荷遇上微甜的茴香籽，是经典的餐后茶。",
        ingredients: "胡椒薄荷叶（65%）、茴香籽、柠檬马鞭草。",
        dosage: "取 1 包，以 250 毫升沸水冲泡 5 分钟，每日不超过 2 杯。",
        allergens: "茴香与芹菜同属伞形科。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "薄荷可能加重胃酸反流。孕妇及哺乳期女性不宜饮用。",
        needs: ["消化", "胀气", "无咖啡因"],
      },
    },
    {
      id: "FH703",
      slug: "chrysanthemum-goji-tea",
      look: { pack: "pouch", color: "honey", motif: "flower" },
      variants: [{ en: "15 sachets", zh: "15 包", price: { USD: 12, CNY: 69 } }],
      en: {
        name: "Chrysanthemum Goji Tea",
        description:
          "White chrysanthemum buds and goji berries, a traditional pairing for a break from the screen.",
        ingredients: "Goji berries (60%), chrysanthemum buds.",
        dosage: "Steep 1 sachet in 300 ml of boiling water for 5 minutes. Good for a second steep.",
        allergens: "Chrysanthemum belongs to the daisy family.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Do not drink with warfarin, as goji can strengthen its effect. Avoid if you are allergic to the daisy family. Ask a doctor first if you are pregnant.",
        needs: ["screen breaks", "eyes", "caffeine-free"],
      },
      zh: {
        name: "菊花枸杞茶",
        description: "胎菊配枸杞，清香回甘。盯屏幕久了，起身泡一杯。",
        ingredients: "枸杞（60%）、胎菊。",
        dosage: "取 1 包，以 300 毫升沸水冲泡 5 分钟，可续水一次。",
        allergens: "含菊科植物。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "枸杞可能增强华法林的作用，请勿同用。菊科植物过敏者请勿饮用。孕妇请先咨询医生。",
        needs: ["办公室", "眼睛", "无咖啡因"],
      },
    },
    {
      id: "FH704",
      slug: "ginger-jujube-tea",
      look: { pack: "tin", color: "clay", motif: "sun" },
      variants: [
        { en: "15 sachets", zh: "15 包", price: { USD: 10, CNY: 55 }, was: { USD: 12, CNY: 69 } },
      ],
      en: {
        name: "Ginger Jujube Tea",
        description: "Dried ginger, red dates and a little brown sugar, for cold mornings.",
        ingredients: "Jujube (55%), ginger, brown sugar. Per sachet: sugars 5 g.",
        dosage: "Steep 1 sachet in 300 ml of boiling water for 8 minutes.",
        allergens: "Packed where tree nuts and sesame are handled.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Contains sugar. Ask a doctor first if you have diabetes, are pregnant or take blood thinners.",
        needs: ["warming", "winter", "caffeine-free"],
      },
      zh: {
        name: "红枣姜茶",
        description: "干姜、红枣加少许红糖，天冷的早晨喝一杯，暖暖的。",
        ingredients: "红枣（55%）、干姜、红糖。每包含糖 5 克。",
        dosage: "取 1 包，以 300 毫升沸水焖泡 8 分钟。",
        allergens: "包装车间也处理坚果和芝麻。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "含糖。糖尿病患者、孕妇及服用抗凝药者请先咨询医生。",
        needs: ["暖身", "冬季", "无咖啡因"],
      },
    },
  ],
};
