/** Letters, digits and dashes, with at least three digits. */
const CODE = "(?<![a-z\\d])(?=(?:[a-z-]{0,12}\\d){3})[a-z\\d][a-z\\d-]{1,38}[a-z\\d](?![a-z\\d])";
const NO_AMOUNT =
  "(?![.,]\\d|%| ?(?:days?|weeks?|dollars?|euros?|pounds?|bottles?|packs?|units?|pieces?|pcs|items?|of)\\b| ?[元块天个件瓶盒包袋粒片])(?<!\\d(?:mg|mcg|ml|iu|g|kg|oz|mm|cm))";

const LABELLED = new RegExp(
  `(?:\\b(?:order|purchase|parcel|cancel)|订单|单号|取消)(?:\\s|[:#.是为]|编?号码?|number|no\\b|id\\b|is\\b|was\\b){0,8}(${CODE})${NO_AMOUNT}`,
  "iu",
);
/** "Model #4410" and "part no. #220" name products. */
const HASHED = new RegExp(`(?<!(?:model|part|item|sku|case|no\\.?|number) ?)#(${CODE})`, "iu");
const BEFORE_LABEL = new RegExp(`(${CODE}) ?这?[个笔]?(?:订单|这单)`, "iu");
const BARE = new RegExp(
  `^(?:\\P{L}|it'?s|it is|its|is|sure|ok|yes|sorry|try|and|(?:what|how) about|the number|是|好的|那)*?(${CODE})(?:\\P{L}|thanks|thank you|please|谢谢|呢)*$`,
  "iu",
);

/** The order number in a message, as it was typed. */
export function orderNumberIn(message: string): string | undefined {
  const text = message.normalize("NFKC");
  return (LABELLED.exec(text) ?? BEFORE_LABEL.exec(text) ?? HASHED.exec(text))?.[1];
}

/** A message that is only a number: "A1043", "it's 1043". It is an order's if one was asked for. */
export function bareNumberIn(message: string): string | undefined {
  const text = message.normalize("NFKC").replaceAll("’", "'");
  return text.length <= 80 ? BARE.exec(text)?.[1] : undefined;
}
