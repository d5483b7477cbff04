import type { Category } from "./types.ts";

export const sleep: Category = {
  slug: "sleep",
  name: { en: "Sleep & calm", zh: "睡眠舒缓" },
  intro: { en: "Quiet company for the last hour of the day.", zh: "睡前一小时，让自己慢下来。" },
  cover: "melatonin",
  products: [
    {
      id: "FH101",
      slug: "magnesium-glycinate",
      featured: true,
      look: { pack: "bottle", color: "indigo", motif: "moon" },
      variants: [
        { en: "60 capsules", zh: "60 粒", price: { USD: 19, CNY: 129 } },
        { en: "120 capsules", zh: "120 粒", price: { USD: 34, CNY: 229 } },
      ],
      en: {
        name: "Magnesium Glycinate",
        description:
          "A gentle form of magnesium for the evening, often chosen as part of a sleep routine. Magnesium contributes to normal muscle and nerve function.",
        ingredients:
          "Per 2 capsules: magnesium 200 mg (as bisglycinate). Rice flour, plant cellulose capsule.",
        dosage: "Take 2 capsules with water, an hour before bed.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Ask a doctor first if you have kidney disease, are pregnant or are breastfeeding. Take 4 hours apart from antibiotics and thyroid medicine.",
        needs: ["sleep", "relaxation", "muscles"],
      },
      zh: {
        name: "甘氨酸镁",
        description:
          "温和的螯合镁，适合晚间服用，是不少人睡前习惯的一部分。镁有助于维持肌肉和神经的正常功能。",
        ingredients: "每 2 粒含镁 200 毫克（来自甘氨酸镁）。辅料：米粉、植物胶囊壳。",
        dosage: "每日 2 粒，睡前 1 小时温水送服。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "肾病患者、孕妇及哺乳期女性请先咨询医生。与抗生素、甲状腺药物间隔 4 小时服用。",
        needs: ["睡眠", "放松", "肌肉", "助眠", "补镁"],
      },
    },
    {
      id: "FH102",
      slug: "melatonin",
      look: { pack: "box", color: "plum", motif: "moon" },
      variants: [
        { en: "1 mg, 60 tablets", zh: "1 毫克，60 片", price: { USD: 11, CNY: 79 } },
        { en: "3 mg, 60 tablets", zh: "3 毫克，60 片", price: { USD: 13, CNY: 89 } },
      ],
      en: {
        name: "Melatonin Tablets",
        description:
          "Small, low-dose tablets for jet lag and the occasional night when sleep is slow to come. Start with the lower strength.",
        ingredients: "Per tablet: melatonin 1 mg or 3 mg. Cellulose, mannitol, magnesium stearate.",
        dosage: "Take 1 tablet 30 minutes before bed, for no more than 2 weeks in a row.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Causes drowsiness: do not drive or drink alcohol after taking it. Not for under-18s or during pregnancy or breastfeeding. Ask a doctor first if you take sedatives, antidepressants or blood thinners, or have an autoimmune condition.",
        needs: ["sleep", "jet lag", "falling asleep", "travel"],
      },
      zh: {
        name: "褪黑素片",
        description: "低剂量小片剂，适合倒时差或偶尔入睡较慢的夜晚。建议从低剂量开始。",
        ingredients: "每片含褪黑素 1 毫克或 3 毫克。辅料：微晶纤维素、甘露醇、硬脂酸镁。",
        dosage: "睡前 30 分钟服 1 片，连续服用不超过 2 周。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions:
          "可引起困倦，服后请勿驾驶或饮酒。未成年人、孕妇及哺乳期女性不宜服用。正在服用镇静药、抗抑郁药、抗凝药或患自身免疫病者请先咨询医生。",
        needs: ["睡眠", "倒时差", "入睡", "助眠", "睡不着"],
      },
    },
    {
      id: "FH103",
      slug: "l-theanine",
      look: { pack: "bottle", color: "sage", motif: "waves" },
      variants: [{ en: "60 capsules", zh: "60 粒", price: { USD: 17, CNY: 119 } }],
      en: {
        name: "L-Theanine",
        description:
          "The amino acid found in green tea, without the caffeine. A simple choice for busy days and unhurried evenings.",
        ingredients: "Per capsule: L-theanine 200 mg. Rice flour, plant cellulose capsule.",
        dosage: "Take 1 capsule a day, with or without food.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Not for use during pregnancy or breastfeeding. Ask a doctor first if you take blood pressure medicine or sedatives.",
        needs: ["calm", "focus", "stress", "relaxation"],
      },
      zh: {
        name: "茶氨酸胶囊",
        description: "绿茶中的天然氨基酸，不含咖啡因。忙碌的白天和想放松的夜晚都适合。",
        ingredients: "每粒含 L-茶氨酸 200 毫克。辅料：米粉、植物胶囊壳。",
        dosage: "每日 1 粒，餐前餐后均可。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "孕妇及哺乳期女性不宜服用。正在服用降压药或镇静药者请先咨询医生。",
        needs: ["放松", "专注", "压力"],
      },
    },
    {
      id: "FH104",
      slug: "valerian-drops",
      look: { pack: "dropper", color: "forest", motif: "sprig" },
      variants: [
        { en: "50 ml", zh: "50 毫升", price: { USD: 16, CNY: 109 }, was: { USD: 20, CNY: 139 } },
      ],
      en: {
        name: "Valerian Night Drops",
        description:
          "Valerian root and lemon balm, two traditional bedtime herbs, in an alcohol-free base. Earthy and a little sweet.",
        ingredients:
          "Per 2 ml: valerian root extract 300 mg, lemon balm extract 100 mg. Vegetable glycerin, water.",
        dosage: "Stir 2 ml into a little water 30 minutes before bed.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "May cause drowsiness: do not drive after taking it. Do not combine with alcohol or sedatives. Not for use during pregnancy or breastfeeding, or with liver disease.",
        needs: ["sleep", "winding down", "herbal"],
      },
      zh: {
        name: "缬草晚安滴剂",
        description: "缬草根与香蜂草，两味传统的睡前草本。不含酒精，草木香中带一点甜。",
        ingredients:
          "每 2 毫升含缬草根提取物 300 毫克、香蜂草提取物 100 毫克。辅料：植物甘油、水。",
        dosage: "睡前 30 分钟取 2 毫升，加少量水服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions:
          "可能引起困倦，服后请勿驾驶。勿与酒精或镇静药同服。孕妇、哺乳期女性及肝病患者不宜服用。",
        needs: ["睡眠", "放松", "草本", "助眠"],
      },
    },
    {
      id: "FH105",
      slug: "ashwagandha",
      look: { pack: "jar", color: "clay", motif: "sprig" },
      variants: [{ en: "60 capsules", zh: "60 粒", price: { USD: 22, CNY: 149 }, soldOut: true }],
      en: {
        name: "Ashwagandha Root",
        description:
          "A root-only extract of the Ayurvedic herb, traditionally taken through demanding times.",
        ingredients:
          "Per capsule: ashwagandha root extract 300 mg (5% withanolides). Plant cellulose capsule.",
        dosage: "Take 1 capsule a day with food, for up to 8 weeks.",
        allergens: "No major allergens. Ashwagandha is a nightshade.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Not for use during pregnancy or breastfeeding, or with liver, thyroid or autoimmune conditions. Ask a doctor first if you take any medicine. Stop and seek care if your skin or eyes turn yellow.",
        needs: ["stress", "calm", "herbal"],
      },
      zh: {
        name: "南非醉茄",
        description: "只取根部提取的阿育吠陀草本，传统上用于压力较大的时期。",
        ingredients: "每粒含南非醉茄根提取物 300 毫克（醉茄内酯 5%）。辅料：植物胶囊壳。",
        dosage: "每日 1 粒，随餐服用，连续服用不超过 8 周。",
        allergens: "不含常见过敏原。南非醉茄属茄科植物。",
        suitableFor: "成人，纯素食者可用。",
        cautions:
          "孕妇、哺乳期女性及肝病、甲状腺疾病、自身免疫病患者不宜服用。服药期间请先咨询医生。如皮肤或眼白发黄，请停用并就医。",
        needs: ["压力", "放松", "草本"],
      },
    },
  ],
};
