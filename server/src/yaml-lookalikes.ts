import type { Locale } from "@askshelf/protocol";

/** A web page or a Chinese keyboard gives these. They look right, and YAML takes them for letters. */
const LOOKALIKES = [
  {
    pattern: /(^ *|[:-])[\u00a0\u3000]/,
    en: "The line has a no-break or full-width space; type an ordinary one.",
    zh: "这一行有不间断空格或全角空格，请改用普通空格。",
  },
  {
    pattern: /(^[ -]*|[{,] *)\w+：|，\s*\w+[:：]/,
    en: 'The line has a full-width colon or comma; type ": " or ", ".',
    zh: "这一行有全角冒号或逗号，请改用半角的“: ”或“, ”。",
  },
  {
    pattern: /^```/,
    en: "Remove the lines that begin with ```.",
    zh: "请删除以 ``` 开头的行。",
  },
];

/** What is likely to have broken this line of YAML, where the parser's own words would not say. */
export function lookalikeAt(yaml: string, line: number, locale: Locale = "en"): string | undefined {
  const text = yaml.split("\n")[line - 1] ?? "";
  return LOOKALIKES.find(({ pattern }) => pattern.test(text))?.[locale];
}
