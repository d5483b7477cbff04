import type { Category } from "./types.ts";

export const heartJoints: Category = {
  slug: "heart-joints",
  name: { en: "Heart & joints", zh: "心脏与关节" },
  intro: { en: "For long walks, now and years from now.", zh: "为了今天和多年以后的每一次散步。" },
  cover: "turmeric",
  products: [
    {
      id: "FH401",
      slug: "fish-oil",
      featured: true,
      look: { pack: "bottle", color: "ocean", motif: "fish" },
      variants: [
        { en: "60 softgels", zh: "60 粒", price: { USD: 24, CNY: 159 } },
        { en: "120 softgels", zh: "120 粒", price: { USD: 42, CNY: 289 } },
        { en: "240 softgels", zh: "240 粒", price: { USD: 76, CNY: 519 }, soldOut: true },
      ],
      en: {
        name: "Omega-3 Fish Oil",
        description:
          "Purified oil from anchovies and sardines, with a hint of lemon. EPA and DHA contribute to normal heart function.",
        ingredients:
          "Per 2 softgels: fish oil 2,000 mg (EPA 660 mg, DHA 440 mg). Fish gelatin, glycerin, lemon oil, tocopherols.",
        dosage: "Take 2 softgels a day with a meal.",
        allergens: "Contains fish and soy.",
        suitableFor: "Adults. Not vegetarian.",
        cautions:
          "Not for people with a fish allergy. Ask a doctor first if you take blood thinners, have an irregular heartbeat, are pregnant or have surgery planned.",
        needs: ["heart", "brain", "eyes", "omega 3"],
      },
      zh: {
        name: "深海鱼油",
        description:
          "取自鳀鱼和沙丁鱼的精制鱼油，带淡淡柠檬香。EPA 与 DHA 有助于维持心脏正常功能。",
        ingredients:
          "每 2 粒含鱼油 2000 毫克（EPA 660 毫克、DHA 440 毫克）。辅料：鱼明胶、甘油、柠檬油、生育酚。",
        dosage: "每日 2 粒，随餐服用。",
        allergens: "含鱼类、大豆。",
        suitableFor: "成人，不适合素食者。",
        cautions: "鱼类过敏者禁用。服用抗凝药、心律不齐、怀孕或近期计划手术者请先咨询医生。",
        needs: ["心脏", "大脑", "眼睛", "欧米伽3"],
      },
    },
    {
      id: "FH402",
      slug: "algae-omega-3",
      look: { pack: "jar", color: "sage", motif: "waves" },
      variants: [{ en: "60 softgels", zh: "60 粒", price: { USD: 29, CNY: 199 } }],
      en: {
        name: "Algae Omega-3",
        description: "DHA and EPA from tank-grown algae: the plant-based alternative to fish oil.",
        ingredients:
          "Per 2 softgels: algal oil 1,000 mg (DHA 400 mg, EPA 200 mg). Tapioca starch, glycerin, rosemary extract.",
        dosage: "Take 2 softgels a day with a meal.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Ask a doctor first if you take blood thinners, are pregnant or have surgery planned.",
        needs: ["heart", "brain", "vegan", "omega 3"],
      },
      zh: {
        name: "藻油软胶囊",
        description: "来自人工培养微藻的 DHA 与 EPA，是鱼油之外的纯素选择。",
        ingredients:
          "每 2 粒含藻油 1000 毫克（DHA 400 毫克、EPA 200 毫克）。辅料：木薯淀粉、甘油、迷迭香提取物。",
        dosage: "每日 2 粒，随餐服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "服用抗凝药、怀孕或近期计划手术者请先咨询医生。",
        needs: ["心脏", "大脑", "素食", "欧米伽3"],
      },
    },
    {
      id: "FH403",
      slug: "glucosamine",
      look: { pack: "tub", color: "slate", motif: "peaks" },
      variants: [
        {
          en: "120 tablets",
          zh: "120 片",
          price: { USD: 27, CNY: 189 },
          was: { USD: 33, CNY: 229 },
        },
      ],
      en: {
        name: "Glucosamine & Chondroitin",
        description:
          "Two substances found naturally in joint cartilage, with vitamin C for normal collagen formation.",
        ingredients:
          "Per 2 tablets: glucosamine sulfate 1,500 mg, bovine chondroitin 400 mg, vitamin C 40 mg. Cellulose.",
        dosage: "Take 1 tablet twice a day with meals.",
        allergens: "Contains shellfish (shrimp and crab).",
        suitableFor: "Adults. Not vegetarian.",
        cautions:
          "Not for people with a shellfish allergy, with warfarin, or during pregnancy or breastfeeding. Ask a doctor first if you have diabetes or asthma.",
        needs: ["joints", "knees", "older adults"],
      },
      zh: {
        name: "氨糖软骨素",
        description: "氨糖和软骨素都是关节软骨中天然存在的成分，另加维生素 C，帮助胶原正常合成。",
        ingredients:
          "每 2 片含硫酸氨基葡萄糖 1500 毫克、牛软骨素 400 毫克、维生素 C 40 毫克。辅料：纤维素。",
        dosage: "每日 2 次，每次 1 片，随餐服用。",
        allergens: "含甲壳类（虾、蟹）。",
        suitableFor: "成人，不适合素食者。",
        cautions:
          "甲壳类过敏者、服用华法林者、孕妇及哺乳期女性不宜服用。糖尿病或哮喘患者请先咨询医生。",
        needs: ["关节", "膝盖", "中老年", "父母"],
      },
    },
    {
      id: "FH404",
      slug: "turmeric",
      look: { pack: "bottle", color: "honey", motif: "flower" },
      variants: [{ en: "60 capsules", zh: "60 粒", price: { USD: 20, CNY: 139 } }],
      en: {
        name: "Golden Turmeric",
        description:
          "Whole turmeric root and its extract, a traditional choice for people who like to keep moving.",
        ingredients:
          "Per capsule: turmeric root 400 mg, turmeric extract 100 mg (95% curcuminoids). Plant cellulose capsule.",
        dosage: "Take 1 capsule a day with a meal.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Not for use during pregnancy or breastfeeding, with blood thinners, or with liver or gallbladder disease. Stop and seek care if you notice dark urine or yellow skin.",
        needs: ["joints", "mobility", "curcumin"],
      },
      zh: {
        name: "姜黄胶囊",
        description: "姜黄根粉搭配姜黄提取物，是喜欢活动的人常选的传统草本。",
        ingredients:
          "每粒含姜黄根粉 400 毫克、姜黄提取物 100 毫克（姜黄素类 95%）。辅料：植物胶囊壳。",
        dosage: "每日 1 粒，随餐服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions:
          "孕妇、哺乳期女性、服用抗凝药者及肝胆疾病患者不宜服用。如尿色加深或皮肤发黄，请停用并就医。",
        needs: ["关节", "灵活", "姜黄素"],
      },
    },
    {
      id: "FH405",
      slug: "coq10",
      look: { pack: "box", color: "berry", motif: "drop" },
      variants: [{ en: "60 softgels", zh: "60 粒", price: { USD: 28, CNY: 195 } }],
      en: {
        name: "Coenzyme Q10",
        description:
          "A compound that cells, including those of the heart, use to make energy. Fermented, and dissolved in oil for absorption.",
        ingredients: "Per softgel: coenzyme Q10 100 mg. Olive oil, soy lecithin, bovine gelatin.",
        dosage: "Take 1 softgel a day with breakfast or lunch.",
        allergens: "Contains soy.",
        suitableFor: "Adults. Not vegetarian.",
        cautions:
          "Ask a doctor first if you take warfarin or blood pressure medicine, or are having chemotherapy. Not for use during pregnancy or breastfeeding.",
        needs: ["heart", "energy", "CoQ10"],
      },
      zh: {
        name: "辅酶 Q10",
        description: "辅酶 Q10 参与心肌等细胞的能量生成。发酵法制取，溶于橄榄油，便于吸收。",
        ingredients: "每粒含辅酶 Q10 100 毫克。辅料：橄榄油、大豆磷脂、牛明胶。",
        dosage: "每日 1 粒，随早餐或午餐服用。",
        allergens: "含大豆。",
        suitableFor: "成人，不适合素食者。",
        cautions: "服用华法林、降压药或正在化疗者请先咨询医生。孕妇及哺乳期女性不宜服用。",
        needs: ["心脏", "精力", "中老年"],
      },
    },
  ],
};
