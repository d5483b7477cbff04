import type { Locale } from "@askshelf/sdk";
import type { VNode } from "preact";
import { locale, Select } from "../../kit/index.ts";
import { t } from "./strings.ts";

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
  required?: boolean;
}

export function CurrencyField(props: Props<string>): VNode {
  const names = new Intl.DisplayNames(locale.value, { type: "currency" });
  const options = Intl.supportedValuesOf("currency").map(
    (code) => [code, `${code} · ${names.of(code)}`] as const,
  );
  const none = ["", props.required ? t.choose : t.noCurrency] as const;
  return (
    <Select label={t.currency} hint={t.currencyHint} options={[none, ...options]} {...props} />
  );
}

export function LanguageField(props: Props<Locale>): VNode {
  return (
    <Select
      label={t.language}
      hint={t.languageHint}
      options={[
        ["en", "English"],
        ["zh", "中文"],
      ]}
      {...props}
    />
  );
}

/** People leave "https://" out. */
export function withScheme(address: string): string {
  const text = address.trim();
  if (text.includes("://")) return text;
  return /^(localhost|127\.)/.test(text) ? `http://${text}` : `https://${text}`;
}
