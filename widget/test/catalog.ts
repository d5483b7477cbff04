import { adviser, type ProviderScript } from "@askshelf/testkit";

const HEADER =
  "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Compare At Price,Image Src,Published,Ingredients,Warnings,Allergens,Directions";

export const CAUTION = "Ask a doctor first if you have kidney disease.";
export const DOSE = `Take 2 capsules ${"with a glass of water and ".repeat(5)}only once a week.`;
export const HOSTILE = "<img src=x onerror=alert()>";
/** An import drops tags, but decodes this into one. */
const ESCAPED = HOSTILE.replace("<", "&lt;").replace(">", "&gt;");

export const LONG_TITLE = `${"Rolled Oats Wholegrain Breakfast ".repeat(4)}Pack of Two`;

export const SETTINGS = {
  name: "Acme Health",
  color: "#1f6f54",
  avatar: "https://pictures.invalid/avatar.png",
  welcome: { en: "Welcome to Acme." },
  categories: { en: ["Sleep"] },
  examples: { en: ["Do you have magnesium?"] },
  strings: { en: { placeholder: "Ask Acme…", launcher: "Ask Acme", noHistory: "Nothing yet." } },
};

export const CATALOG = [
  HEADER,
  `magnesium,Magnesium Glycinate,Title,Default Title,MG1,599,799,https://pictures.invalid/mg.png,TRUE,Magnesium,${CAUTION},,${DOSE}`,
  `zinc,Zinc ${ESCAPED},Title,Default Title,ZN1,,,,TRUE,,,,`,
  "whey,Whey Protein,Flavour,Flavour 1,W1,1001,,,TRUE,,,,",
  ...Array.from(
    { length: 29 },
    (_, at) => `whey,,,Flavour ${at + 2},W${at + 2},${1002 + at},,,,,,,`,
  ),
  `oats,${LONG_TITLE},Title,Default Title,OA1,90,,,TRUE,Oats,${CAUTION},${"Packed where nuts are handled. ".repeat(20)},`,
].join("\n");

export const CHINESE_CATALOG = [
  "id,title,price,warnings",
  "1,海洋胶原蛋白肽,133.87,海鲜过敏者慎用。",
].join("\n");

/** A model that stops after `first` until `finish` is called. */
export function pausingAdviser(
  first: string,
  rest: string,
): { script: ProviderScript; pause: Promise<void>; finish(): void } {
  let finish = () => {};
  const pause = new Promise<void>((resolve) => {
    finish = resolve;
  });
  return { script: adviser([first, pause, rest]), pause, finish };
}

/** A model that calls one tool and then says `text`. */
export function calling(name: string, input: object, text: string): ProviderScript {
  return [{ calls: [{ name, arguments: input }] }, { text }];
}

export const OFFERS_PERSON = calling("offer_person", {}, "The shop can help with that.");
