import { anyOf } from "./plain-text.ts";

// The words by which a message points at a product that it does not name.

export const THIS_ONE =
  anyOf(`it, this(?: one)?, that one, that(?= ?[?.]|$| (?:and|with|to|vs) the), (?:is|does) that,
  它, [这那][个款种件瓶盒], 该产品, 本品`);

/** Chinese leaves out "it": "含大豆吗". */
export const NO_SUBJECT = anyOf("^(?:那|请问)?(?:里面|含|会|是|适合|吃了|(?:能|可以)(?![吃喝用]))");
