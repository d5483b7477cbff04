const CODES = new Set(Intl.supportedValuesOf("currency"));

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD MOP MXN ARS CLP COP UYU DOP BRL JMD TTD FJD BND";

/** The currencies that each sign or name can mean. */
const SIGNS: Record<string, string> = {
  $: DOLLARS,
  "¥": "CNY JPY",
  元: "CNY TWD HKD MOP",
  KR: "SEK NOK DKK ISK",
  RS: "INR PKR LKR NPR",
  ...only("USD", "US$ 美元 美金"),
  ...only("CNY", "RMB CN¥ 人民币 人民幣"),
  ...only("TWD", "NT$ NT NTD 台币 台幣 新台币 新台幣 新臺幣"),
  ...only("HKD", "HK$ 港币 港幣 港元"),
  ...only("EUR", "€ EURO EUROS 欧元 歐元"),
  ...only("GBP", "£ 英镑 英鎊"),
  ...only("JPY", "円 JP¥ 日元 日圓"),
  ...only("AUD", "A$ AU$ 澳元"),
  ...only("CAD", "C$ CA$ 加元"),
  ...{ "₹": "INR", "₩": "KRW", "₽": "RUB", "₺": "TRY", "₫": "VND", "฿": "THB", "₱": "PHP" },
  ...{ "₪": "ILS", "₴": "UAH", "₦": "NGN", R$: "BRL", S$: "SGD", NZ$: "NZD", RM: "MYR" },
  ...{ RP: "IDR", ZŁ: "PLN", KČ: "CZK" },
};

function only(code: string, signs: string): Record<string, string> {
  return Object.fromEntries(signs.split(" ").map((sign) => [sign, code]));
}

/** The ISO codes that a code, sign or name can mean. Empty when it is not a currency. */
export function currenciesNamed(text: string): string[] {
  if (CODES.has(text)) return [text];
  const sign = text.normalize("NFKC").toUpperCase().replace(/[\s.]/g, "");
  const code = sign.replace(/^[$¥€£]|[$¥€£]$/, "");
  return CODES.has(code) ? [code] : (SIGNS[sign]?.split(" ") ?? []);
}

const digitsByCurrency = new Map<string, number>();

/** How many digits usually follow the decimal point: 2 for USD, 0 for JPY, 3 for KWD. */
export function usualDigits(currency: string): number {
  const digits =
    digitsByCurrency.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions()
      .minimumFractionDigits ??
    2;
  digitsByCurrency.set(currency, digits);
  return digits;
}
