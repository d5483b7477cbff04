import { anyOf, plain } from "../plain-text.ts";
import { sentencesOf } from "./product-passages.ts";

const LEGAL_NOTICE = anyOf(`not (?:been )?evaluated by, food (?:and|&) drug administration,
  not intended to (?:diagnose|treat), 未经…(?:fda|管理局)…评估, 不能[代替]{2}药[物品]`);

/** Every supplement carries it. It speaks of drugs and disease, and says nothing of the product. */
function isBoilerplate(sentence: string): boolean {
  return LEGAL_NOTICE.test(plain(sentence));
}

/** A caution is kept whole unless a part of it has to go. */
export function withoutBoilerplate(text: string): string[] {
  return isBoilerplate(text) ? sentencesOf(text).filter((one) => !isBoilerplate(one)) : [text];
}
