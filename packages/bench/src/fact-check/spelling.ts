import { type Language, pick, type Random } from "./shops.ts";

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const DIGITS = "零一二三四五六七八九";

const FORMS: Record<string, string[]> = {
  USD: ["$#", "$#", "# dollars", "USD #", "US$#", "# USD", "**$#**"],
  INR: ["₹#", "Rs. #", "Rs #", "# rupees", "INR #", "**₹#**"],
  CNY: ["¥#", "#元", "￥#", "# 元", "#块", "人民币#元", "**#元**"],
};

export function money(amount: number, currency: string, random: Random): string {
  const digits = Number.isInteger(amount) && random() < 0.5 ? 0 : 2;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const number = amount.toLocaleString(currency === "INR" ? "en-IN" : "en", options);
  return pick(FORMS[currency] ?? [`# ${currency}`], random).replace("#", number);
}

export function moneyInWords(amount: number, currency: string, language: Language): string {
  const [whole, cents] = [Math.floor(amount), Math.round(amount * 100) % 100];
  if (language === "zh") {
    const change = `${DIGITS[Math.floor(cents / 10)]}${cents % 10 ? DIGITS[cents % 10] : ""}`;
    return cents ? `${chinese(whole)}点${change}元` : `${chinese(whole)}块`;
  }
  const [main, coin] = currency === "INR" ? ["rupees", "paise"] : ["dollars", "cents"];
  return `${english(whole)} ${main}${cents ? ` and ${english(cents)} ${coin}` : ""}`;
}

export function inWords(number: number, language: Language): string {
  return language === "en" ? english(number) : number === 2 ? "两" : chinese(number);
}

function english(number: number): string {
  if (number < 20) return SMALL[number] ?? "";
  const [size, name] =
    number >= 1000 ? [1000, "thousand"] : number >= 100 ? [100, "hundred"] : [10, ""];
  const [head, rest] = [Math.floor(number / size), number % size];
  if (size === 10) return `${TENS[head - 2]}${rest ? `-${SMALL[rest]}` : ""}`;
  return `${english(head)} ${name}${rest ? ` ${english(rest)}` : ""}`;
}

function chinese(number: number): string {
  const places = [...String(number)].map((digit, place, all) =>
    digit === "0"
      ? "零"
      : DIGITS[Number(digit)] + (" 十百千万"[all.length - place - 1] ?? "").trim(),
  );
  return places
    .join("")
    .replace(/零+/g, "零")
    .replace(/(?<=.)零$|^一(?=十)/, "");
}
