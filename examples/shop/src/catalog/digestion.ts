import type { Category } from "./types.ts";

export const digestion: Category = {
  slug: "digestion",
  name: { en: "Digestion", zh: "肠胃消化" },
  intro: {
    en: "Live cultures, fiber and a little help after dinner.",
    zh: "益生菌与膳食纤维，照顾好一日三餐。",
  },
  cover: "psyllium-fiber",
  products: [
    {
      id: "FH301",
      slug: "daily-probiotic",
      featured: true,
      look: { pack: "jar", color: "teal", motif: "bubbles" },
      variants: [
        { en: "30 capsules", zh: "30 粒", price: { USD: 26, CNY: 179 } },
        { en: "60 capsules", zh: "60 粒", price: { USD: 46, CNY: 319 } },
      ],
      en: {
        name: "Daily Probiotic",
        description:
          "Three kinds of live bacteria in a delayed-release capsule. These probiotics need no fridge, so they travel well.",
        ingredients:
          "Per capsule: 20 billion CFU of L. rhamnosus, L. acidophilus and B. lactis. Inulin, plant cellulose capsule.",
        dosage: "Take 1 capsule a day with breakfast and a cool drink.",
        allergens: "May contain traces of milk and soy from fermentation.",
        suitableFor: "Adults. Vegetarian.",
        cautions:
          "Ask a doctor first if your immune system is weakened or you are seriously ill. Take 2 hours apart from antibiotics.",
        needs: ["gut health", "digestion", "bloating", "probiotics"],
      },
      zh: {
        name: "每日益生菌",
        description: "三种活性菌，装入肠溶胶囊。常温保存即可，出门携带也方便。",
        ingredients:
          "每粒含活菌 200 亿 CFU：鼠李糖乳杆菌、嗜酸乳杆菌、乳双歧杆菌。辅料：菊粉、植物胶囊壳。",
        dosage: "每日 1 粒，随早餐以凉水或温水送服。",
        allergens: "发酵过程可能带入微量牛奶和大豆成分。",
        suitableFor: "成人，蛋奶素食者可用。",
        cautions: "免疫功能低下或重病者请先咨询医生。与抗生素间隔 2 小时服用。",
        needs: ["肠道健康", "消化", "胀气", "肠胃"],
      },
    },
    {
      id: "FH302",
      slug: "psyllium-fiber",
      look: { pack: "pouch", color: "sage", motif: "sprig" },
      variants: [{ en: "300 g", zh: "300 克", price: { USD: 14, CNY: 95 } }],
      en: {
        name: "Psyllium Husk Fiber",
        description:
          "Finely milled soluble fiber, unsweetened and unflavored. It helps keep you regular.",
        ingredients: "100% psyllium husk. Per 5 g: fiber 4 g.",
        dosage: "Stir 5 g into at least 300 ml of water and drink at once, once or twice a day.",
        allergens: "Contains psyllium. May contain traces of sesame.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Can cause choking without enough water. Do not use if you have trouble swallowing or a bowel obstruction. Take 2 hours apart from medicines.",
        needs: ["regularity", "fiber", "digestion", "constipation", "fibre"],
      },
      zh: {
        name: "洋车前子壳粉",
        description: "细磨的可溶性膳食纤维，原味无糖，有助于保持排便规律。",
        ingredients: "100% 洋车前子壳。每 5 克含膳食纤维 4 克。",
        dosage: "每次 5 克，加至少 300 毫升水搅匀后立即饮用，每日 1 至 2 次。",
        allergens: "含洋车前子，可能含微量芝麻。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "饮水不足可能导致噎呛。吞咽困难或肠梗阻者禁用。与药物间隔 2 小时。",
        needs: ["排便规律", "膳食纤维", "消化", "便秘"],
      },
    },
    {
      id: "FH303",
      slug: "digestive-enzymes",
      look: { pack: "bottle", color: "orange", motif: "bubbles" },
      variants: [{ en: "60 capsules", zh: "60 粒", price: { USD: 21, CNY: 145 } }],
      en: {
        name: "Digestive Enzymes",
        description:
          "Four enzymes for large or rich meals, including lactase, which breaks down the lactose in dairy foods.",
        ingredients:
          "Per capsule: amylase 50 mg, bromelain 50 mg, lipase 25 mg, lactase 4,500 FCC units. Plant cellulose capsule.",
        dosage: "Take 1 capsule at the start of a meal, up to twice a day.",
        allergens: "Contains an enzyme from pineapple.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Does not make dairy safe for people with a milk allergy. Ask a doctor first if you are pregnant, have a stomach ulcer or take blood thinners.",
        needs: ["digestion", "heavy meals", "bloating", "lactose intolerance"],
      },
      zh: {
        name: "复合消化酶",
        description: "为聚餐和大餐准备的四种酶，其中乳糖酶可分解乳制品中的乳糖。",
        ingredients:
          "每粒含淀粉酶 50 毫克、菠萝蛋白酶 50 毫克、脂肪酶 25 毫克、乳糖酶 4500 FCC 单位。辅料：植物胶囊壳。",
        dosage: "开始用餐时服 1 粒，每日不超过 2 次。",
        allergens: "含菠萝来源成分。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "对牛奶蛋白过敏无效。孕妇、胃溃疡患者及服用抗凝药者请先咨询医生。",
        needs: ["消化", "大餐", "胀气", "乳糖不耐受"],
      },
    },
    {
      id: "FH304",
      slug: "ginger-chews",
      look: { pack: "tin", color: "honey", motif: "waves" },
      variants: [{ en: "30 chews", zh: "30 颗", price: { USD: 8, CNY: 49 } }],
      en: {
        name: "Ginger Chews",
        description: "Warming chews of real ginger and honey, for winding roads and after dinner.",
        ingredients: "Cane sugar, ginger (10%), honey, tapioca starch.",
        dosage: "Chew 1 as you like, up to 4 a day.",
        allergens: "Contains honey. Packed where peanuts are handled.",
        suitableFor: "Adults and children from 6. Vegetarian.",
        cautions:
          "A choking hazard for young children. Ask a doctor first if you are pregnant, have gallstones or take blood thinners.",
        needs: ["travel", "digestion", "queasiness"],
      },
      zh: {
        name: "蜂蜜姜糖",
        description: "生姜与蜂蜜熬成的软糖，微辣暖口，适合乘车途中或饭后来一颗。",
        ingredients: "蔗糖、生姜（10%）、蜂蜜、木薯淀粉。",
        dosage: "每次嚼 1 颗，每日不超过 4 颗。",
        allergens: "含蜂蜜。包装车间也处理花生。",
        suitableFor: "成人及 6 岁以上儿童，蛋奶素食者可用。",
        cautions: "幼儿食用有噎呛风险。孕妇、胆结石患者及服用抗凝药者请先咨询医生。",
        needs: ["出行", "消化", "反胃", "晕车"],
      },
    },
  ],
};
