const SYLLABLES =
  "ba co di fen gal hu jo ka lim mo nu pra que ro sil ta ul ver wix yo zan thi bro cle".split(" ");
const VOCABULARY = 30_000;

export interface InventedCatalog {
  csv: string;
  /** Two to four words of a title; every third has a typo. */
  queries: string[];
}

/** A seeded Shopify export: invented words with a natural spread, and 100 of them a description. */
export function inventCatalog(size: number): InventedCatalog {
  let state = 1;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  // Zipf's law: a few words are everywhere, and most are rare.
  const word = (): string => {
    const digits = (Math.floor(VOCABULARY ** random()) + SYLLABLES.length).toString(
      SYLLABLES.length,
    );
    return [...digits].map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join("");
  };
  const phrase = (length: number): string => Array.from({ length }, word).join(" ");

  const titles = Array.from(
    { length: size },
    () => `${phrase(7)} ${Math.ceil(random() * 20) * 50} mg`,
  );
  const rows = titles.map((title, number) => {
    const body = Array.from({ length: 5 }, () => `<p>${phrase(20)}.</p>`).join("");
    const price = (5 + random() * 90).toFixed(2);
    return `item-${number},${title},${body},${word()},${word()},"${word()}, ${word()}",true,SKU-${number},${price}`;
  });
  const queries = Array.from({ length: 300 }, (_, number) => {
    const text =
      titles[Math.floor(random() * size)]
        ?.split(" ")
        .slice(0, 2 + (number % 3))
        .join(" ") ?? "";
    return number % 3 === 0 ? text.slice(0, 2) + text.slice(3) : text;
  });
  const header = "Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Variant SKU,Variant Price";
  return { csv: [header, ...rows].join("\n"), queries };
}
