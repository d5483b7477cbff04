import type { Category } from "./types.ts";

export const kids: Category = {
  slug: "kids",
  name: { en: "Kids", zh: "儿童营养" },
  intro: { en: "Small doses, with the age on every label.", zh: "小剂量，每一款都写明适用年龄。" },
  cover: "baby-vitamin-d",
  products: [
    {
      id: "FH801",
      slug: "kids-multivitamin",
      featured: true,
      look: { pack: "jar", color: "orange", motif: "sun" },
      variants: [
        { en: "Orange, 60 gummies", zh: "橙子味，60 粒", price: { USD: 16, CNY: 109 } },
        { en: "Strawberry, 60 gummies", zh: "草莓味，60 粒", price: { USD: 16, CNY: 109 } },
      ],
      en: {
        name: "Kids' Vitamin Gummies",
        description:
          "A soft pectin multivitamin for children and picky eaters, colored with fruit juice.",
        ingredients:
          "Per gummy: vitamin A 200 µg, C 20 mg, D3 5 µg, B12 1 µg, zinc 2 mg. Glucose syrup, pectin, fruit juice, coconut oil.",
        dosage: "Ages 4 to 8: 1 gummy a day. Ages 9 to 12: 2 a day. Chew well.",
        allergens: "Contains coconut.",
        suitableFor: "Children aged 4 to 12. Vegetarian.",
        cautions:
          "Not candy: keep out of children's reach, and supervise. A choking hazard under 4. Do not combine with another multivitamin.",
        needs: ["children", "picky eaters", "multivitamin", "kids"],
      },
      zh: {
        name: "儿童维生素软糖",
        description: "果胶做的复合维生素软糖，以果汁调色，挑食的孩子也容易接受。",
        ingredients:
          "每粒含维生素 A 200 微克、C 20 毫克、D3 5 微克、B12 1 微克、锌 2 毫克。辅料：葡萄糖浆、果胶、果汁、椰子油。",
        dosage: "4 至 8 岁每日 1 粒，9 至 12 岁每日 2 粒，充分咀嚼。",
        allergens: "含椰子。",
        suitableFor: "4 至 12 岁儿童，蛋奶素食者可用。",
        cautions:
          "本品不是糖果，请由家长保管并看护食用。4 岁以下有噎呛风险。勿与其他复合维生素同服。",
        needs: ["儿童", "挑食", "复合维生素", "孩子", "小孩"],
      },
    },
    {
      id: "FH802",
      slug: "baby-vitamin-d",
      look: { pack: "dropper", color: "teal", motif: "sun" },
      variants: [{ en: "10 ml", zh: "10 毫升", price: { USD: 13, CNY: 89 } }],
      en: {
        name: "Baby Vitamin D3",
        description:
          "The usual daily amount for babies in a single drop. Children need vitamin D for normal bone growth.",
        ingredients: "Per drop: vitamin D3 10 µg (400 IU), from lanolin. Sunflower oil.",
        dosage: "Give 1 drop a day on a clean spoon, never straight from the dropper.",
        allergens: "No major allergens.",
        suitableFor: "Babies and children up to 3.",
        cautions:
          "Ask your pediatrician first, especially if your baby was premature or drinks fortified formula. Do not combine with other vitamin D.",
        needs: ["babies", "bones", "growth", "vitamin D"],
      },
      zh: {
        name: "婴幼儿维 D 滴剂",
        description: "一滴就是婴幼儿每日的常规用量。维生素 D 是儿童骨骼正常发育所需的营养素。",
        ingredients: "每滴含维生素 D3 10 微克（400 IU），来自羊毛脂。辅料：葵花籽油。",
        dosage: "每日 1 滴，滴在干净的小勺上喂服，勿直接滴入口中。",
        allergens: "不含常见过敏原。",
        suitableFor: "0 至 3 岁婴幼儿。",
        cautions:
          "使用前请咨询儿科医生，早产儿及配方奶喂养的宝宝尤其如此。勿与其他维生素 D 产品同用。",
        needs: ["宝宝", "骨骼", "成长", "婴儿", "维生素D"],
      },
    },
    {
      id: "FH803",
      slug: "kids-probiotic",
      look: { pack: "box", color: "sage", motif: "bubbles" },
      variants: [{ en: "30 sachets", zh: "30 袋", price: { USD: 22, CNY: 149 } }],
      en: {
        name: "Kids' Probiotic",
        description: "A tasteless powder of live cultures that disappears into milk or yogurt.",
        ingredients:
          "Per sachet: 5 billion CFU of L. rhamnosus and B. lactis. Galacto-oligosaccharides.",
        dosage: "Stir 1 sachet a day into cool or lukewarm food or drink.",
        allergens: "Contains milk.",
        suitableFor: "Children aged 3 to 12. Vegetarian.",
        cautions:
          "Not for children with a milk allergy or a weakened immune system. Give 2 hours apart from antibiotics. See a doctor about lasting diarrhea or tummy pain.",
        needs: ["children", "gut health", "digestion", "probiotics", "kids"],
      },
      zh: {
        name: "儿童益生菌粉",
        description: "几乎无味的活菌粉，拌进牛奶或酸奶即可。",
        ingredients: "每袋含活菌 50 亿 CFU：鼠李糖乳杆菌、乳双歧杆菌。辅料：低聚半乳糖。",
        dosage: "每日 1 袋，加入 37℃ 以下的食物或饮品中。",
        allergens: "含牛奶成分。",
        suitableFor: "3 至 12 岁儿童，蛋奶素食者可用。",
        cautions:
          "牛奶过敏或免疫功能低下的儿童不宜食用。与抗生素间隔 2 小时。持续腹泻或腹痛请就医。",
        needs: ["儿童", "肠道健康", "消化", "孩子"],
      },
    },
    {
      id: "FH804",
      slug: "kids-dha",
      look: { pack: "pouch", color: "ocean", motif: "fish" },
      variants: [{ en: "45 chews", zh: "45 粒", price: { USD: 19, CNY: 135 } }],
      en: {
        name: "Kids' DHA Chews",
        description: "Soft lemon chews with omega-3, for children who rarely eat fish.",
        ingredients:
          "Per chew: fish oil 400 mg (DHA 200 mg, EPA 50 mg). Xylitol, fish gelatin, lemon oil.",
        dosage: "Give 1 chew a day with a meal.",
        allergens: "Contains fish.",
        suitableFor: "Children aged 4 to 12. Not vegetarian.",
        cautions:
          "Not for children with a fish allergy. A choking hazard under 4. Xylitol is toxic to dogs.",
        needs: ["children", "brain", "eyes", "omega 3", "kids"],
      },
      zh: {
        name: "儿童 DHA 软糖",
        description: "柠檬味的鱼油软糖，适合平时很少吃鱼的孩子。",
        ingredients:
          "每粒含鱼油 400 毫克（DHA 200 毫克、EPA 50 毫克）。辅料：木糖醇、鱼明胶、柠檬油。",
        dosage: "每日 1 粒，随餐嚼服。",
        allergens: "含鱼类。",
        suitableFor: "4 至 12 岁儿童，不适合素食者。",
        cautions: "鱼类过敏的儿童禁用。4 岁以下有噎呛风险。木糖醇对犬有毒，请妥善存放。",
        needs: ["儿童", "大脑", "眼睛", "孩子"],
      },
    },
  ],
};
