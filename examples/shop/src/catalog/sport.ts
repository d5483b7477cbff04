import type { Category } from "./types.ts";

export const sport: Category = {
  slug: "sport",
  name: { en: "Sport", zh: "运动营养" },
  intro: {
    en: "Short ingredient lists for before, during and after.",
    zh: "运动前、中、后，配料都简单。",
  },
  cover: "creatine",
  products: [
    {
      id: "FH501",
      slug: "whey-protein",
      featured: true,
      look: { pack: "tub", color: "clay", motif: "peaks" },
      variants: [
        { en: "Vanilla, 900 g", zh: "香草味，900 克", price: { USD: 44, CNY: 299 } },
        { en: "Cocoa, 900 g", zh: "可可味，900 克", price: { USD: 44, CNY: 299 } },
        { en: "Unflavored, 900 g", zh: "原味，900 克", price: { USD: 41, CNY: 279 } },
      ],
      en: {
        name: "Whey Protein",
        description:
          "Smooth, easy-mixing whey with 24 g of protein a scoop. Protein contributes to the growth and maintenance of muscle.",
        ingredients:
          "Whey protein concentrate, sunflower lecithin. Flavored versions add vanilla or cocoa, and stevia.",
        dosage: "Shake 1 scoop (30 g) with 250 ml of water or milk, once a day.",
        allergens: "Contains milk. May contain traces of soy and egg.",
        suitableFor: "Active adults. Vegetarian.",
        cautions:
          "Not for people with a milk allergy. Contains lactose. Ask a doctor first if you have kidney disease.",
        needs: ["muscle", "recovery", "gym", "workout", "protein powder"],
      },
      zh: {
        name: "乳清蛋白粉",
        description: "易冲易溶，每勺含蛋白质 24 克。蛋白质有助于肌肉的增长与维持。",
        ingredients: "浓缩乳清蛋白、葵花磷脂。调味款另含香草或可可及甜菊糖苷。",
        dosage: "每日 1 勺（30 克），加 250 毫升水或牛奶摇匀。",
        allergens: "含牛奶，可能含微量大豆和蛋类。",
        suitableFor: "有运动习惯的成人，蛋奶素食者可用。",
        cautions: "牛奶过敏者禁用。含乳糖。肾病患者请先咨询医生。",
        needs: ["增肌", "运动恢复", "健身"],
      },
    },
    {
      id: "FH502",
      slug: "plant-protein",
      look: { pack: "pouch", color: "forest", motif: "sprig" },
      variants: [
        { en: "Matcha, 750 g", zh: "抹茶味，750 克", price: { USD: 39, CNY: 269 } },
        { en: "Cocoa, 750 g", zh: "可可味，750 克", price: { USD: 37, CNY: 255 } },
      ],
      en: {
        name: "Plant Protein",
        description:
          "A dairy-free, vegan protein powder of pea, soy and rice, with 21 g of protein a scoop.",
        ingredients:
          "Pea protein, soy protein isolate, brown rice protein, matcha or cocoa, stevia.",
        dosage: "Shake 1 scoop (30 g) with 300 ml of water or a plant drink, once a day.",
        allergens: "Contains soy and pea.",
        suitableFor: "Active adults. Vegan.",
        cautions:
          "Not for people with a soy or legume allergy. Contains a little caffeine. Ask a doctor first if you have kidney disease.",
        needs: ["muscle", "vegan", "dairy-free", "protein powder", "workout", "recovery"],
      },
      zh: {
        name: "植物蛋白粉",
        description: "豌豆、大豆与糙米三重植物蛋白，不含乳制品，每勺含蛋白质 21 克。",
        ingredients: "豌豆蛋白、大豆分离蛋白、糙米蛋白、抹茶或可可、甜菊糖苷。",
        dosage: "每日 1 勺（30 克），加 300 毫升水或植物奶摇匀。",
        allergens: "含大豆、豌豆。",
        suitableFor: "有运动习惯的成人，纯素食者可用。",
        cautions: "豆类过敏者禁用。含少量咖啡因。肾病患者请先咨询医生。",
        needs: ["增肌", "素食", "无乳糖", "健身"],
      },
    },
    {
      id: "FH503",
      slug: "creatine",
      look: { pack: "tub", color: "indigo", motif: "bolt" },
      variants: [{ en: "300 g", zh: "300 克", price: { USD: 25, CNY: 169 } }],
      en: {
        name: "Pure Creatine",
        description:
          "Unflavored creatine monohydrate, which supports performance in short bursts of intense exercise. 100 servings.",
        ingredients: "100% creatine monohydrate.",
        dosage: "Stir 3 g into a drink once a day, and drink plenty of water.",
        allergens: "Packed where milk and soy are handled.",
        suitableFor: "Adults who train hard. Vegan.",
        cautions:
          "Not for under-18s, people with kidney disease, or during pregnancy or breastfeeding. May add a little water weight.",
        needs: ["strength", "muscle", "gym", "workout"],
      },
      zh: {
        name: "一水肌酸",
        description: "原味纯肌酸，有助于提升短时间高强度运动的表现。每罐约 100 份。",
        ingredients: "100% 一水肌酸。",
        dosage: "每日 3 克，溶于饮品中服用，注意多喝水。",
        allergens: "包装车间也处理牛奶和大豆。",
        suitableFor: "进行高强度训练的成人，纯素食者可用。",
        cautions: "未成年人、肾病患者、孕妇及哺乳期女性不宜服用。体重可能因储水略有增加。",
        needs: ["力量", "增肌", "健身"],
      },
    },
    {
      id: "FH504",
      slug: "electrolytes",
      look: { pack: "box", color: "teal", motif: "citrus" },
      variants: [
        { en: "Lime, 20 sachets", zh: "青柠味，20 条", price: { USD: 18, CNY: 119 } },
        { en: "Peach, 20 sachets", zh: "白桃味，20 条", price: { USD: 18, CNY: 119 } },
      ],
      en: {
        name: "Electrolyte Mix",
        description:
          "A light, lightly salty drink that replaces minerals lost in sweat on long runs and hot days.",
        ingredients:
          "Per sachet: sodium 400 mg, potassium 200 mg, magnesium 40 mg, glucose 4 g. Citric acid, natural flavor.",
        dosage: "Dissolve 1 sachet in 500 ml of water. Up to 2 a day.",
        allergens: "No major allergens.",
        suitableFor: "Active adults. Vegan.",
        cautions:
          "Ask a doctor first if you have high blood pressure, heart or kidney disease, or need to limit salt or potassium.",
        needs: ["hydration", "running", "endurance"],
      },
      zh: {
        name: "电解质冲剂",
        description: "清爽微咸，补充长跑和高温天随汗液流失的矿物质。",
        ingredients:
          "每条含钠 400 毫克、钾 200 毫克、镁 40 毫克、葡萄糖 4 克。辅料：柠檬酸、天然香料。",
        dosage: "每条加 500 毫升水冲饮，每日不超过 2 条。",
        allergens: "不含常见过敏原。",
        suitableFor: "有运动习惯的成人，纯素食者可用。",
        cautions: "高血压、心脏病、肾病患者及需限盐、限钾者请先咨询医生。",
        needs: ["补水", "跑步", "耐力"],
      },
    },
    {
      id: "FH505",
      slug: "tart-cherry",
      look: { pack: "pouch", color: "berry", motif: "bubbles" },
      variants: [{ en: "150 g", zh: "150 克", price: { USD: 22, CNY: 149 } }],
      en: {
        name: "Tart Cherry Powder",
        description:
          "Freeze-dried sour cherries and nothing else, for a rest-day smoothie or a bowl of yogurt.",
        ingredients: "100% freeze-dried tart cherry.",
        dosage: "Stir 5 g into water, yogurt or a smoothie once a day.",
        allergens: "Contains cherry. Packed where tree nuts are handled.",
        suitableFor: "Adults. Vegan.",
        cautions: "Not for people allergic to stone fruit. Large amounts may loosen stools.",
        needs: ["recovery", "antioxidant", "running"],
      },
      zh: {
        name: "酸樱桃冻干粉",
        description: "配料只有冻干酸樱桃，休息日拌酸奶、打果昔都合适。",
        ingredients: "100% 冻干酸樱桃。",
        dosage: "每日 5 克，加入水、酸奶或果昔中。",
        allergens: "含樱桃。包装车间也处理坚果。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "对核果类水果过敏者禁用。过量食用可能引起稀便。",
        needs: ["运动恢复", "抗氧化", "跑步"],
      },
    },
  ],
};
