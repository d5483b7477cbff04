import { anyOf } from "../../plain-text.ts";

/** A kind of thing that shoppers ask about a product. */
export interface Aspect {
  asked: RegExp;
  /** Names of the specs that give it. */
  label: RegExp;
  /** What a sentence that gives it looks like. */
  answer: RegExp;
}

const NUMBER = String.raw`(?:\d+|one|two|three|four|five|six|eight|ten|twelve|[一两二三四五六])`;
const measured = (units: string): RegExp =>
  new RegExp(`${NUMBER}[ .|-]*(?:${units})(?![a-z])`, "u");

/** What products are counted in. These words name none in particular. */
export const FORMS = anyOf("capsule, tablet, pill, scoop, serving, piece, bottle, pack");

export const DOSE: Aspect = {
  asked: anyOf(`dose, dosage, dosing, direction, serving size, how (?:do|should|to|often) … take,
    how to (?:take|use), how (?:do|should) (?:i|you) use, (?:when|how many|how much) … take,
    (?:a|per|each) day, 怎么(?:吃|喝|用|服用|使用|冲), 如何(?:服用|使用|食用), 用法, 用量, 剂量, 吃法,
    (?:一天|每天|每日|一次|每次)…(?:几|多少)[粒片次颗勺袋]?, 什么时候[吃喝服]用?, 饭[前后]`),
  label: anyOf(`dose, dosage, direction, suggested use, how to use, usage, serving size, 用法,
    用量, 食用方法, 服用方法, 使用方法`),
  answer: anyOf(`(?:take|mix|chew|dissolve|steep) ${NUMBER}, (?:once|twice|times) (?:a day|daily),
    (?:capsule|tablet|scoop)s? (?:a day|per day|daily), 每[日天次]…\\d, 如何服用`),
};

export const ASPECTS: Aspect[] = [
  DOSE,
  {
    asked: anyOf(`ingredient, whats in, what is in, what does … contain, made (?:out )?(?:of|from),
      material, fabric, composition, 成分, 配料, 原料, 材质, 面料, 什么做的, 含有?(?:什么|哪些)`),
    label: anyOf("ingredient, material, fabric, composition, 成分, 配料, 原料, 材质, 面料"),
    answer: anyOf(`made (?:out )?(?:of|from), ingredient, cotton, wool, polyester, nylon, leather,
      canvas, steel, metal, aluminum, plastic, wood, glass, rubber, silicone, 来源[于为], 制成`),
  },
  {
    asked: anyOf("allergen, allergy information, 过敏原"),
    label: anyOf("allergen, 过敏原, 致敏"),
    answer: anyOf("allergen, allergic, may contain, 过敏"),
  },
  {
    asked: anyOf(
      "who is … for, who can (?:take|use), what age, how old, 适[合用](?:什么|哪些)?人群?, 几岁",
    ),
    label: anyOf("suitable for, audience, age, gender, 适用人群, 适宜人群"),
    answer: anyOf("ages?, years? old, and up, adult, 岁, 人群"),
  },
  {
    asked: anyOf(`how (?:big|large|small|tall|wide|high|deep|thick), how long (?:is|are), dimension,
      measurement, size, height, width, length, depth, diameter, thickness, 尺寸, 多[大高宽厚], 大小`),
    label: anyOf("dimension, size, height, width, length, depth, diameter, 尺寸, 规格"),
    answer: measured(`inch|inches|in|cm|mm|ft|feet|foot|x|厘米|毫米|英寸`),
  },
  {
    asked: anyOf("weigh, weight(?! loss| gain), how heavy, 多重, 重量, 净含量"),
    label: anyOf("weight, 重量, 净含量"),
    answer: measured("lbs?|pounds?|oz|ounces?|kg|g|grams?|千克|公斤|克"),
  },
  {
    asked: anyOf("capacity, volume, how much … hold, how many (?:ounces|oz|gallons|cups), 容量"),
    label: anyOf("capacity, volume, 容量"),
    answer: measured("oz|ounces?|ml|l|liters?|litres?|gallons?|quarts?|cups?|gb|毫升|升"),
  },
  {
    asked: anyOf(`how many(?: capsule| tablet| serving| piece)?, quantity, 多少[粒片颗个袋份],
      (?<![这那哪])几[粒片颗个袋份]`),
    label: anyOf("number of, count, quantity, servings per, 数量, 规格"),
    answer: new RegExp(`(?<![a-z])${NUMBER}[ -]?(?:[a-z]{3}|[粒片颗个袋份])`, "u"),
  },
  {
    asked: anyOf(
      "how long (?:does|do|will|can|should)(?: … (?:take|last))?, shelf life, expire, expiry, 多久, 几天, 保质期",
    ),
    label: anyOf("life, duration, expiry, time, 时效, 保质期"),
    answer: measured(
      "(?:business |working )?(?:second|minute|hour|hr|day|week|month|year)s?|小时|天|个月|年",
    ),
  },
  {
    asked: anyOf(
      "how much (?:is|are|for), how much … cost, cost, fee, free (?:shipping|delivery), [运邮]费, 包邮, 多少钱",
    ),
    label: anyOf("cost, fee, rate, 费"),
    answer: /[$€£¥₹] ?\d|\d ?元/u,
  },
  {
    asked: anyOf(
      "how much(?= [a-z]+ .*\\b(?:in|per|contain|have)\\b), how strong, strength, 含量, 含多少, 多少毫克",
    ),
    label: anyOf("ingredient, nutrition, supplement fact, 成分, 含量"),
    answer: measured("mg|mcg|μg|g|iu|毫克|微克|克"),
  },
  {
    asked: anyOf("colou?r, 颜色"),
    label: anyOf("colou?r, 颜色"),
    answer: anyOf(
      "black, white, gr[ae]y, red, blue, green, yellow, brown, pink, silver, [黑白灰红蓝绿]色",
    ),
  },
  {
    asked: anyOf("flavou?r, taste, 口味, 味道, 什么味, 好[喝吃]"),
    label: anyOf("flavou?r, taste, 口味"),
    answer: anyOf("(?:un)?flavou?r(?:ed)?, taste, sweet, bitter, 味"),
  },
  {
    asked: anyOf(
      "where … (?:made|manufactured|from), made in, origin, 产地, 哪里?(?:生产|产)的?, 进口",
    ),
    label: anyOf("origin, country, 产地"),
    answer: anyOf("(?:made|manufactured|produced|grown) in, imported, 产自, 进口"),
  },
  {
    asked: anyOf("what brand, which brand, who makes, 什么牌子, 品牌"),
    label: anyOf("brand, manufacturer, 品牌"),
    answer: anyOf("made by"),
  },
  {
    asked: anyOf("wash, washable, care for, dishwasher, 怎么洗, 清洗, 机洗"),
    label: anyOf("care, washing, 洗涤"),
    answer: anyOf("wash, washable, dry clean, wipe, dishwasher, 洗"),
  },
  {
    asked: anyOf("how … store, storage, refrigerated?, fridge, 保存, 储存, 冷藏"),
    label: anyOf("storage, 贮藏, 保存, 储存"),
    answer: anyOf("store (?:in|at|below), refrigerated?, cool … dry, 阴凉, 冷藏"),
  },
  {
    asked: anyOf("volt, voltage, watt, wattage, amp, \\d+ ?v, 电压, 功率"),
    label: anyOf("voltage, wattage, power, 电压, 功率"),
    answer: measured("v|volts?|w|watts?|amps?|伏|瓦"),
  },
  {
    asked: anyOf("comes? with, included?, 附带, 包含"),
    label: anyOf("included, in the box, 包装清单"),
    answer: anyOf("(?:comes?|came) with, included?, including, separately, 附带"),
  },
];
