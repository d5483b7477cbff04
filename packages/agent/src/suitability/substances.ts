import { anyOf } from "../plain-text.ts";

/** Something that a shopper may need to avoid. */
export interface Substance {
  /** The whole of it. Only "free of" one of these says that it is absent. */
  names: RegExp;
  /** Its names, and what is made from it. */
  sources: RegExp;
  /** "No major allergens" rules it out. */
  major?: boolean;
  /** The strictest diet that never has it. */
  notIn?: "vegetarian" | "vegan";
  /** Listings name it where it is present, and never deny it. Only an allergy needs their word. */
  isMaterial?: boolean;
}

export function substance(
  names: string,
  madeFrom = "",
  traits: Partial<Substance> = {},
): Substance {
  return {
    names: anyOf(names),
    sources: anyOf(madeFrom ? `${names}, ${madeFrom}` : names),
    ...traits,
  };
}

const MILK = "milk(?! thistle), dairy, 牛奶, 乳制品, 奶制品";
const FROM_MILK =
  "whey, casein, cheese, yogh?urt, colostrum, 乳清, 酪蛋白, 奶[粉油酪盖], [初牛炼]乳, 酸奶, 芝士";
const FISH = "marine, cod, salmon, tuna, anchovy, anchovies, sardine, tilapia, 海洋";
const SHELLFISH = "shrimp, crab, lobster, krill, oyster, mussel, mollusk, 虾, 蟹, 牡蛎";
const NUTS = "almond, cashew, walnut, hazelnut, pecan, pistachio, 杏仁, 腰果, 核桃, 榛子";

export const SUBSTANCES: Substance[] = [
  substance(MILK, `lactose, 乳糖, ${FROM_MILK}`, { major: true, notIn: "vegan" }),
  substance(`lactose, 乳糖, ${MILK}`, FROM_MILK, { major: true, notIn: "vegan" }),
  substance("egg, 鸡蛋, 蛋类, 蛋(?![白奶类])", "albumin, eggshell", {
    major: true,
    notIn: "vegan",
  }),
  substance("fish, 鱼类?", `seafood, 海鲜, 海产, ${FISH}`, { major: true, notIn: "vegetarian" }),
  substance("shellfish, crustacean, 甲壳类?, 贝类", `${SHELLFISH}, seafood, 海鲜`, {
    major: true,
    notIn: "vegetarian",
  }),
  substance("seafood, 海鲜, 海产品?", `fish, shellfish, 鱼, 甲壳, 贝类, ${FISH}, ${SHELLFISH}`, {
    major: true,
    notIn: "vegetarian",
  }),
  substance("soy, soya, soybean, 大豆, 黄豆", "tofu, edamame, miso, 豆[腐浆奶干], 酱油", {
    major: true,
  }),
  substance("peanut, 花生", "", { major: true }),
  substance("(?:tree )?nut, 坚果", `peanut, 花生, ${NUTS}`, { major: true }),
  substance("sesame, 芝麻", "", { major: true }),
  substance("wheat, 小麦", "全麦, 面[粉包]", { major: true }),
  substance("gluten, 麸质", "wheat, barley, rye, [小大全黑]麦, 面[粉包]"),
  substance("gelatin, gelatine, 明胶", "", { notIn: "vegan" }),
  substance("beef, bovine, cattle, cow(?!s? milk), 牛肉, 牛源性?, 牛(?![奶磺源肉])", "cow", {
    notIn: "vegetarian",
  }),
  substance("pork, porcine, 猪肉?", "", { notIn: "vegetarian" }),
  substance("honey, 蜂蜜", "", { notIn: "vegan" }),
  substance("sugar, (?<![乳血多氨])糖分?", "sucrose, syrup"),
  substance("caffeine, 咖啡因", "coffee, guarana, 咖啡"),
  substance("alcohol, 酒精"),
  substance("wool, 羊毛", "merino, cashmere, 羊绒", { notIn: "vegan", isMaterial: true }),
  substance("leather, 皮革, 真皮", "suede", { notIn: "vegan", isMaterial: true }),
  substance("latex, 乳胶"),
  substance("fragrance, perfume, 香精"),
];

/** The substance that a word stands for: the one of that name, or else what it is made from. */
export function substanceOf(word: string): Substance | undefined {
  return (
    SUBSTANCES.find(({ names }) => names.test(word)) ??
    SUBSTANCES.find(({ sources }) => sources.test(word))
  );
}
