import { anyOf, everyMatch, without } from "../plain-text.ts";
import { ANY_DRUG, NAMED_DRUG } from "../profile/rules/drugs.ts";

/** Two things are to be taken by one person. */
export const COMBINING =
  anyOf(`(?:take|taken|taking|use|used|drink|give|safe|ok|okay|fine) … (?:with|while|alongside),
  mix, combine, combined, together, at the same time, interact, interaction, interfere, clash,
  一[起块同][吃喝服用], 同时?[吃喝服用], 混着?[吃喝], 冲突, 相克, 相互作用, 期间`);

/** The words of such a question that name neither thing. */
const JOINING =
  anyOf(`(?:while )?on, while, alongside, taken, used, combined?, (?<=\\b(?:i|you|to) )mix,
  together, at the same time, interact, interaction, interfere, clash, between,
  (?:能不能|可不可以|可以|能)?一[起块同](?:服用|[吃喝服用]),
  (?:能不能|可不可以|可以|能)?同时?(?:服用|[吃喝服用]),
  混着?[吃喝], 有?冲突, 相克, 有?相互作用, 期间`);

/** "The pill" is as often the product that is being asked about. */
const DRUG = new RegExp(
  `(?:(?<=(?:on|with) )|(?!the pill))(?!the pills)(?:${NAMED_DRUG.source})(?: ?${ANY_DRUG.source})?`,
  "u",
);
const JOINED_TO = /(?:\b(?:with|alongside|on) (?:my |an? )?|(?:能|可以)[和跟与同])$/u;
/** In "can I take aspirin with food?", the drug is what the shop sells. */
const WITH_A_MEAL = anyOf(
  "with (?:a |my )?(?:food|meal|water|milk|juice|alcohol|wine|beer|coffee), [和跟与](?:酒|饭|牛奶|咖啡)",
);
/** "Turmeric and warfarin?" */
const BARE_PAIR = new RegExp(`^\\S+(?: \\S+)? (?:and|plus|\\+) ${DRUG.source}\\?$`, "u");

/** The drugs that a product is to be taken with, and the text with only the product left. */
export function takeInteraction(text: string): { drugs: string[]; rest: string } {
  const all = COMBINING.test(text) || BARE_PAIR.test(text) ? everyMatch(text, DRUG) : [];
  // Of "ibuprofen with warfarin", the first is the product.
  const joined = all.find(({ index }) => JOINED_TO.test(text.slice(0, index)));
  const [first] = all;
  if (!first || (!joined && WITH_A_MEAL.test(text))) return { drugs: [], rest: text };
  const start = (joined ?? first).index;
  return {
    drugs: all.filter(({ index }) => index >= start).map(([name]) => name),
    rest: without(`${text.slice(0, start)}${without(text.slice(start), DRUG)}`, JOINING),
  };
}
