import type { Category } from "./types.ts";

export const vitamins: Category = {
  slug: "vitamins",
  name: { en: "Vitamins & minerals", zh: "维生素矿物质" },
  intro: { en: "The everyday basics, in sensible amounts.", zh: "每天的基础营养，剂量刚刚好。" },
  cover: "vitamin-c",
  products: [
    {
      id: "FH201",
      slug: "vitamin-d3",
      featured: true,
      look: { pack: "dropper", color: "honey", motif: "sun" },
      variants: [
        { en: "15 ml", zh: "15 毫升", price: { USD: 14, CNY: 99 } },
        { en: "30 ml", zh: "30 毫升", price: { USD: 24, CNY: 169 } },
      ],
      en: {
        name: "Vitamin D3 Drops",
        description:
          "One flavorless drop a day, for winter and for life indoors. Vitamin D contributes to normal bones and immune function. Ours comes from lichen.",
        ingredients: "Per drop: vitamin D3 25 µg (1,000 IU). Olive oil.",
        dosage: "Take 1 drop a day with a meal.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Count the vitamin D in your other supplements. Ask a doctor first if you are pregnant, have kidney disease or high blood calcium, or take thiazide diuretics.",
        needs: ["bones", "immunity", "winter", "vitamin D"],
      },
      zh: {
        name: "维生素 D3 滴剂",
        description:
          "每天一滴，几乎无味，适合冬季和少晒太阳的人。维生素 D 有助于维持骨骼健康和正常免疫功能。原料取自地衣。",
        ingredients: "每滴含维生素 D3 25 微克（1000 IU）。辅料：橄榄油。",
        dosage: "每日 1 滴，随餐服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions:
          "请一并计算其他补充剂中的维生素 D。孕妇、肾病或高钙血症患者及服用噻嗪类利尿剂者请先咨询医生。",
        needs: ["骨骼", "免疫力", "冬季", "维生素D", "维D"],
      },
    },
    {
      id: "FH202",
      slug: "vitamin-c",
      look: { pack: "box", color: "orange", motif: "citrus" },
      variants: [{ en: "60 chewable tablets", zh: "60 片", price: { USD: 12, CNY: 79 } }],
      en: {
        name: "Chewable Vitamin C",
        description:
          "Tart orange tablets with rosehip and no added sugar. Vitamin C supports normal immune function and iron absorption.",
        ingredients:
          "Per tablet: vitamin C 250 mg, rosehip powder 25 mg. Xylitol, natural orange flavor.",
        dosage: "Chew 1 tablet a day after a meal.",
        allergens: "No major allergens.",
        suitableFor: "Adults and teenagers from 14. Vegan.",
        cautions:
          "Ask a doctor first if you have had kidney stones or iron overload. Xylitol is toxic to dogs.",
        needs: ["immunity", "antioxidant", "winter"],
      },
      zh: {
        name: "维生素 C 咀嚼片",
        description:
          "酸甜橙子味，添加玫瑰果，不加蔗糖。维生素 C 有助于维持正常免疫功能，促进铁的吸收。",
        ingredients: "每片含维生素 C 250 毫克、玫瑰果粉 25 毫克。辅料：木糖醇、天然橙味香料。",
        dosage: "每日 1 片，餐后嚼服。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人及 14 岁以上青少年，纯素食者可用。",
        cautions: "有肾结石病史或铁过载者请先咨询医生。木糖醇对犬有毒，请妥善存放。",
        needs: ["免疫力", "抗氧化", "换季", "维C"],
      },
    },
    {
      id: "FH203",
      slug: "vitamin-b-complex",
      look: { pack: "bottle", color: "berry", motif: "sun" },
      variants: [{ en: "60 capsules", zh: "60 粒", price: { USD: 18, CNY: 119 } }],
      en: {
        name: "Vitamin B Complex",
        description:
          "Six B vitamins in one morning capsule, including the B12 that plant-based diets lack. They contribute to normal energy metabolism.",
        ingredients:
          "Per capsule: B1 5 mg, B2 5 mg, niacin 16 mg, B6 4 mg, folic acid 200 µg, B12 50 µg. Plant cellulose capsule.",
        dosage: "Take 1 capsule a day with breakfast.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "Turns urine bright yellow, which is harmless. Ask a doctor first if you take levodopa, methotrexate or epilepsy medicine.",
        needs: ["energy", "tiredness", "plant-based diet"],
      },
      zh: {
        name: "复合维生素 B",
        description: "一粒含六种 B 族维生素，包括素食者容易缺乏的 B12，有助于维持正常的能量代谢。",
        ingredients:
          "每粒含 B1 5 毫克、B2 5 毫克、烟酸 16 毫克、B6 4 毫克、叶酸 200 微克、B12 50 微克。辅料：植物胶囊壳。",
        dosage: "每日 1 粒，随早餐服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "服后尿液变黄属正常现象。正在服用左旋多巴、甲氨蝶呤或抗癫痫药者请先咨询医生。",
        needs: ["精力", "疲劳", "素食", "熬夜", "B族"],
      },
    },
    {
      id: "FH204",
      slug: "daily-multivitamin",
      look: { pack: "jar", color: "forest", motif: "flower" },
      variants: [
        { en: "30 tablets", zh: "30 片", price: { USD: 15, CNY: 99 } },
        { en: "90 tablets", zh: "90 片", price: { USD: 32, CNY: 219 }, was: { USD: 39, CNY: 269 } },
      ],
      en: {
        name: "Daily Multivitamin",
        description:
          "Modest amounts of the essentials, for weeks when meals are less varied than you would like. Made without iron.",
        ingredients:
          "Per tablet: vitamin A 600 µg, C 80 mg, D3 10 µg, E 12 mg, K 75 µg, B12 2.5 µg, zinc 8 mg, iodine 150 µg, selenium 55 µg. Cellulose.",
        dosage: "Take 1 tablet a day with a meal.",
        allergens: "Contains soy (the source of the vitamin E).",
        suitableFor: "Adults. Vegetarian.",
        cautions:
          "Contains vitamin A: not for use during pregnancy. Contains vitamin K: ask a doctor first if you take warfarin. Do not combine with another multivitamin.",
        needs: ["everyday nutrition", "energy", "immunity"],
      },
      zh: {
        name: "每日复合维生素",
        description: "适量补充多种基础营养，适合饮食不够多样的日子。配方不含铁。",
        ingredients:
          "每片含维生素 A 600 微克、C 80 毫克、D3 10 微克、E 12 毫克、K 75 微克、B12 2.5 微克、锌 8 毫克、碘 150 微克、硒 55 微克。辅料：纤维素。",
        dosage: "每日 1 片，随餐服用。",
        allergens: "含大豆（维生素 E 的来源）。",
        suitableFor: "成人，蛋奶素食者可用。",
        cautions:
          "含维生素 A，孕妇不宜服用。含维生素 K，服用华法林者请先咨询医生。勿与其他复合维生素同服。",
        needs: ["日常营养", "精力", "免疫力"],
      },
    },
    {
      id: "FH205",
      slug: "gentle-iron",
      look: { pack: "bottle", color: "clay", motif: "drop" },
      variants: [{ en: "90 capsules", zh: "90 粒", price: { USD: 16, CNY: 109 } }],
      en: {
        name: "Gentle Iron",
        description:
          "Iron bisglycinate, with vitamin C to help absorption. Iron contributes to the normal formation of red blood cells.",
        ingredients:
          "Per capsule: iron 18 mg (as bisglycinate), vitamin C 40 mg. Plant cellulose capsule.",
        dosage: "Take 1 capsule a day, 2 hours apart from tea, coffee and calcium.",
        allergens: "No major allergens.",
        suitableFor: "Adults whose diet is low in iron. Vegan.",
        cautions:
          "An iron overdose can be fatal to young children: keep out of their reach. Not for people with iron overload. Take 4 hours apart from antibiotics and thyroid medicine. See a doctor about lasting tiredness.",
        needs: ["tiredness", "energy", "women's health"],
      },
      zh: {
        name: "温和铁胶囊",
        description: "甘氨酸亚铁搭配维生素 C，帮助吸收。铁是红细胞正常生成所需的元素。",
        ingredients: "每粒含铁 18 毫克（来自甘氨酸亚铁）、维生素 C 40 毫克。辅料：植物胶囊壳。",
        dosage: "每日 1 粒，与茶、咖啡、钙剂间隔 2 小时。",
        allergens: "不含常见过敏原。",
        suitableFor: "膳食铁摄入不足的成人，纯素食者可用。",
        cautions:
          "幼儿误服过量铁剂可危及生命，务必放在儿童接触不到处。铁过载者禁用。与抗生素、甲状腺药物间隔 4 小时。长期疲劳请就医。",
        needs: ["补铁", "疲劳", "女性健康"],
      },
    },
    {
      id: "FH206",
      slug: "zinc",
      look: { pack: "bottle", color: "slate", motif: "peaks" },
      variants: [{ en: "90 tablets", zh: "90 片", price: { USD: 10, CNY: 69 } }],
      en: {
        name: "Zinc Citrate",
        description:
          "A small tablet that is easy to swallow. Zinc contributes to normal immune function and skin.",
        ingredients: "Per tablet: zinc 15 mg (as citrate). Cellulose.",
        dosage: "Take 1 tablet a day with a meal.",
        allergens: "No major allergens.",
        suitableFor: "Adults. Vegan.",
        cautions:
          "May cause nausea on an empty stomach. Ask a pharmacist first if you take antibiotics. Do not combine with other zinc supplements.",
        needs: ["immunity", "skin", "men's health"],
      },
      zh: {
        name: "柠檬酸锌片",
        description: "小片易吞。锌有助于维持正常的免疫功能和皮肤健康。",
        ingredients: "每片含锌 15 毫克（来自柠檬酸锌）。辅料：纤维素。",
        dosage: "每日 1 片，随餐服用。",
        allergens: "不含常见过敏原。",
        suitableFor: "成人，纯素食者可用。",
        cautions: "空腹服用可能引起恶心。服用抗生素期间请先咨询药师。勿与其他锌补充剂同服。",
        needs: ["补锌", "免疫力", "皮肤"],
      },
    },
    {
      id: "FH207",
      slug: "calcium-k2",
      look: { pack: "tub", color: "teal", motif: "peaks" },
      variants: [{ en: "120 tablets", zh: "120 片", price: { USD: 23, CNY: 159 } }],
      en: {
        name: "Calcium with K2",
        description:
          "Calcium citrate with vitamins D3 and K2, three nutrients that help maintain normal bones.",
        ingredients:
          "Per 2 tablets: calcium 500 mg (as citrate), vitamin D3 10 µg, vitamin K2 45 µg. Cellulose.",
        dosage: "Take 1 tablet twice a day with meals.",
        allergens: "Contains soy (the source of the vitamin K2).",
        suitableFor: "Adults, especially over 50. Vegetarian.",
        cautions:
          "Do not take with warfarin. Ask a doctor first if you have kidney stones, kidney disease or high blood calcium. Take 4 hours apart from thyroid medicine.",
        needs: ["bones", "teeth", "older adults"],
      },
      zh: {
        name: "柠檬酸钙 K2",
        description: "柠檬酸钙搭配维生素 D3 与 K2，三种营养素共同帮助维持骨骼健康。",
        ingredients:
          "每 2 片含钙 500 毫克（来自柠檬酸钙）、维生素 D3 10 微克、维生素 K2 45 微克。辅料：纤维素。",
        dosage: "每日 2 次，每次 1 片，随餐服用。",
        allergens: "含大豆（维生素 K2 的来源）。",
        suitableFor: "成人，尤其是 50 岁以上人群。蛋奶素食者可用。",
        cautions:
          "勿与华法林同服。肾结石、肾病或高钙血症患者请先咨询医生。与甲状腺药物间隔 4 小时。",
        needs: ["补钙", "骨骼", "中老年", "钙片"],
      },
    },
    {
      id: "FH208",
      slug: "prenatal-folic-acid",
      look: { pack: "box", color: "rose", motif: "sprig" },
      variants: [{ en: "90 tablets", zh: "90 片", price: { USD: 12, CNY: 85 } }],
      en: {
        name: "Prenatal Folic Acid",
        description:
          "The standard daily amount of folic acid for women planning a pregnancy and through its first 12 weeks.",
        ingredients: "Per tablet: folic acid 400 µg. Cellulose, lactose.",
        dosage: "Take 1 tablet a day, ideally starting 3 months before conception.",
        allergens: "Contains milk (lactose).",
        suitableFor: "Women who are pregnant or trying to conceive. Vegetarian.",
        cautions:
          "Some women need a higher dose: ask your doctor or midwife. Ask a doctor first if you take epilepsy medicine or methotrexate, or are low in B12.",
        needs: ["pregnancy", "folate", "women's health"],
      },
      zh: {
        name: "孕期叶酸片",
        description: "按常规推荐量配制，适合备孕期及怀孕前 12 周每日补充。",
        ingredients: "每片含叶酸 400 微克。辅料：纤维素、乳糖。",
        dosage: "每日 1 片，建议从孕前 3 个月开始。",
        allergens: "含乳制品（乳糖）。",
        suitableFor: "备孕及孕期女性，蛋奶素食者可用。",
        cautions:
          "部分人群需要更高剂量，请遵医嘱。正在服用抗癫痫药、甲氨蝶呤或缺乏 B12 者请先咨询医生。",
        needs: ["备孕", "孕妇", "女性健康", "怀孕"],
      },
    },
  ],
};
