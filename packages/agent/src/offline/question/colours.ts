import { anyOf, without, wordsOf } from "../../plain-text.ts";

export const COLOUR =
  anyOf(`black, white, gr[ae]y, red, blue, navy, green, yellow, orange, brown, beige,
  pink, purple, [黑白灰红蓝绿黄橙棕粉紫米]色`);
const SHADE = anyOf("light, dark, pale, colou?r, [深浅]");

/** A topic that is a colour and nothing more asks for what was last shown, in that colour. */
export function isColour(topic: string): boolean {
  return COLOUR.test(topic) && wordsOf(without(topic, COLOUR, SHADE)).length === 0;
}
