import type { Category } from "./types.ts";

export const beauty: Category = {
  slug: "beauty",
  name: { en: "Beauty", zh: "美容养护" },
  intro: {
    en: "Collagen and companions for skin, hair and nails.",
    zh: "从胶原蛋白开始，照顾皮肤、头发与指甲。",
  },
  cover: "berry-collagen",
  products: [
    {
      id: "FH601",
      slug: "marine-collagen",
      featured: true,
      look: { pack: "tub", color: "rose", motif: "waves" },
      variants: [
        { en: "150 g", zh: "150 克", price: { USD: 29, CNY: 199 }, was: { USD: 36, CNY: 249 } },
        { en: "300 g", zh: "300 克", price: { USD: 54, CNY: 369 }, was: { USD: 64, CNY: 439 } },
      ],
      en: {
        name: "Marine Collagen",
        description:
          "Type I collagen peptides from wild cod that dissolve in hot or cold drinks. With vitamin C, which contributes to normal collagen formation in the skin.",
        ingredients: "Per 5 g: hydrolyzed fish collagen 4.9 g, vitamin C 80 mg.",
        dosage: "Stir 1 scoop (5 g) into any drink, once a day.",
        allergens: "Contains fish (cod).",
        suitableFor: "Adults. Not vegetarian.",
        cautions:
          "Not for people with a fish allergy. Ask a doctor first if you are pregnant, breastfeeding or on a low-protein diet.",
        needs: ["skin", "hair", "nails"],
      },
      zh: {
        name: "海洋胶原蛋白",
        description:
          "取自野生鳕鱼的 I 型胶原蛋白肽，冷热饮中都易溶解。添加维生素 C，有助于皮肤胶原正常合成。",
        ingredients: "每 5 克含水解鱼胶原蛋白 4.9 克、维生素 C 80 毫克。",
        dosage: "每日 1 勺（5 克），加入任意饮品中搅匀。",
        allergens: "含鱼类（鳕鱼）。",
        suitableFor: "成人，不适合素食者。",
        cautions: "鱼类过敏者禁用。孕妇、哺乳期女性及需低蛋白饮食者请先咨询医生。",
        needs: ["皮肤", "头发", "指甲", "护肤"],
      },
    },
    {
      id: "FH602",
      slug: "berry-collagen",
      look: { pack: "box", color: "berry", motif: "flower" },
      variants: [{ en: "28 sachets", zh: "28 条", price: { USD: 32, CNY: 219 } }],
      en: {
        name: "Berry Collagen Sachets",
        description:
          "Bovine collagen peptides with raspberry, in single servings for a bag or a desk drawer.",
        ingredients:
          "Per sachet: hydrolyzed bovine collagen 5 g, vitamin C 40 mg. Raspberry powder, stevia.",
        dosage: "Dissolve 1 sachet in 200 ml of water, once a day.",
        allergens: "Made from cattle. No major allergens.",
        suitableFor: "Adults. Not vegetarian.",
        cautions:
          "Not for people allergic to beef or gelatin. Ask a doctor first if you are pregnant, breastfeeding or on a low-protein diet.",
        needs: ["skin", "nails", "travel"],
      },
      zh: {
        name: "莓果胶原蛋白",
        description: "牛胶原蛋白肽加树莓粉，独立小条装，放在包里或办公桌上都方便。",
        ingredients: "每条含水解牛胶原蛋白 5 克、维生素 C 40 毫克。辅料：树莓粉、甜菊糖苷。",
        dosage: "每日 1 条，加 200 毫升水冲饮。",
        allergens: "含牛源成分，不含常见过敏原。",
        suitableFor: "成人，不适合素食者。",
        cautions: "对牛肉或明胶过敏者禁用。孕妇、哺乳期女性及需低蛋白饮食者请先咨询医生。",
        needs: ["皮肤", "指甲", "便携", "护肤"],
      },
    },
    {
      id: "FH603",
      slug: "biotin",
      look: { pack: "bottle", color: "plum", motif: "flower" },
      variants: [{ en: "90 capsules", zh: "90 粒", price: { USD: 15, CNY: 105 } }],
      en: {
        name: "Biotin & Selenium",
        description: "Biotin contributes to normal hair, and selenium to normal hair and nails.",
        ingredients:
          "Per capsule: biotin 900 µg, selenium 55 µg. Rice flour, plant cellulose capsule.",
        dosage: "Take 1 capsule a day with a meal.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Biotin can distort blood tests, including thyroid and heart tests: tell your doctor that you take it.",
        needs: ["hair", "nails", "skin"],
      },
      zh: {
        name: "生物素硒胶囊",
        description: "生物素有助于维持头发健康，硒有助于维持头发和指甲的正常状态。",
        ingredients: "每粒含生物素 900 微克、硒 55 微克。辅料：米粉、植物胶囊壳。",
        dosage: "每日 1 粒，随餐服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "生物素可能干扰甲状腺、心肌等血液检查结果，验血前请告知医生。",
        needs: ["头发", "指甲", "皮肤"],
      },
    },
    {
      id: "FH604",
      slug: "hyaluronic-acid",
      look: { pack: "jar", color: "ocean", motif: "drop" },
      variants: [{ en: "60 capsules", zh: "60 粒", price: { USD: 26, CNY: 179 } }],
      en: {
        name: "Hyaluronic Acid",
        description:
          "The water-binding molecule found naturally in skin, made here by fermentation.",
        ingredients: "Per capsule: sodium hyaluronate 120 mg. Rice flour, plant cellulose capsule.",
        dosage: "Take 1 capsule a day with a glass of water.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions: "Not for children, or during pregnancy or breastfeeding.",
        needs: ["skin", "dry skin", "moisture"],
      },
      zh: {
        name: "透明质酸胶囊",
        description: "透明质酸又称玻尿酸，是皮肤中天然存在的锁水成分。本品以发酵法制取。",
        ingredients: "每粒含透明质酸钠 120 毫克。辅料：米粉、植物胶囊壳。",
        dosage: "每日 1 粒，温水送服。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "儿童、孕妇及哺乳期女性不宜服用。",
        needs: ["皮肤", "保湿", "玻尿酸"],
      },
    },
    {
      id: "FH605",
      slug: "sea-buckthorn-oil",
      look: { pack: "dropper", color: "orange", motif: "sprig" },
      variants: [{ en: "50 ml", zh: "50 毫升", price: { USD: 23, CNY: 159 }, soldOut: true }],
      en: {
        name: "Sea Buckthorn Oil",
        description:
          "A deep orange berry oil to take by the spoon, naturally rich in omega-7 and carotenoids.",
        ingredients: "100% cold-pressed sea buckthorn berry oil.",
        dosage: "Take 1 ml a day with food. Refrigerate after opening.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Ask a doctor first if you are pregnant, breastfeeding or take blood thinners. Stains fabric.",
        needs: ["skin", "dry skin", "antioxidant"],
      },
      zh: {
        name: "沙棘果油",
        description: "橙红色的口服果油，天然富含欧米伽 7 和类胡萝卜素。",
        ingredients: "100% 冷榨沙棘果油。",
        dosage: "每日 1 毫升，随餐服用。开封后请冷藏。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "孕妇、哺乳期女性及服用抗凝药者请先咨询医生。沾到衣物易染色。",
        needs: ["皮肤", "干燥", "抗氧化"],
      },
    },
    {
      id: "FH606",
      slug: "pearl-collagen",
      unpublished: true,
      look: { pack: "tin", color: "slate", motif: "bubbles" },
      variants: [{ en: "100 g", zh: "100 克", price: { USD: 48, CNY: 329 } }],
      en: {
        name: "Pearl Collagen",
        description: "Marine collagen blended with finely milled freshwater pearl.",
        ingredients: "Per 5 g: hydrolyzed fish collagen 4.7 g, pearl powder 300 mg.",
        dosage: "Stir 5 g into a warm drink, once a day.",
        allergens: "Contains fish and mollusks.",
        suitableFor: "Adults. Not vegetarian.",
        cautions:
          "Not for people with a fish or mollusk allergy, or during pregnancy or breastfeeding.",
        needs: ["skin", "nails"],
      },
      zh: {
        name: "珍珠胶原蛋白",
        description: "海洋胶原蛋白搭配细磨淡水珍珠粉。",
        ingredients: "每 5 克含水解鱼胶原蛋白 4.7 克、珍珠粉 300 毫克。",
        dosage: "每日 5 克，加入温热饮品中搅匀。",
        allergens: "含鱼类、贝类。",
        suitableFor: "成人，不适合素食者。",
        cautions: "鱼类或贝类过敏者、孕妇及哺乳期女性不宜服用。",
        needs: ["皮肤", "指甲"],
      },
    },
  ],
};
