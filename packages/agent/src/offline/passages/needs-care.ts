import { anyOf, everyMatch, plain } from "../../plain-text.ts";
import { isAbsent } from "../../suitability/absence.ts";
import type { ProductDetail } from "../../tools/product-views.ts";

/** These tell wherever a listing has them. */
const IN_TEXT =
  anyOf(`supplement, softgel, capsules, tablets, \\d ?(?:mg|mcg|iu), caffeine, guarana,
  (?:take|chew) (?:\\d|one|two) (?:capsule|tablet|scoop), abv,
  补充剂, 保健(?:食?品|功[能效]), 胶囊, 服用, \\d ?毫克, 咖啡因, 酒精度`);

/** These tell only in a title or category: a description may say "goes well with tea". */
const IN_NAME =
  anyOf(`(?:multi)?vitamin, probiotic, melatonin, collagen, creatine, magnesium, biotin,
  omega 3, fish oil, whey, protein powder, pre workout, energy (?:drink|shot), espresso, cola, matcha,
  (?:coffee|tea)(?! (?:set|cup|mug|pot|table|towel|tree|party|brown)), beer, wine(?! red), vodka,
  whiske?y, liquor, cider,
  维生素, 益生菌, 褪黑素, 胶原蛋白, 蛋白粉, 鱼油, 口服液, 保健, (?:功能|能量)性?饮, 红牛, 可乐, 拿铁,
  (?:咖啡|茶)(?![色杯具壶几树]|叶蛋), 酒(?![红店杯])`);

/** Whether it is swallowed as a supplement, or has caffeine or alcohol. */
export function needsCare(product: ProductDetail): boolean {
  const { title, categories = [], specs = [], cautions = [], description = "" } = product;
  const has = (parts: string[], signs: RegExp): boolean => {
    const text = plain(parts.join("\n"));
    return everyMatch(text, signs).some((match) => !isAbsent(text, match));
  };
  const name = [title, ...categories];
  return has(name, IN_NAME) || has([...name, ...specs, ...cautions, description], IN_TEXT);
}
