/** Stands in a sentence where a link was. */
export const LINK_MARK = "\ufffc";

const URL_TAIL = String.raw`[^\s<>()\[\]"|*，。；！？、（）]`;
const ENDINGS = "com|net|org|cn|io|co|in|uk|de|tw|hk|shop|store|app|me|ly|info|xyz|example|test";
const LINK = new RegExp(
  [
    String.raw`(?<=\]\()\s?<?((?:[^\s()<>]|\([^\s()]{0,80}\)){1,600})>?(?: "[^"]{0,80}")?`,
    String.raw`(?<=^\s{0,3}\[[^\]]{1,40}\]: )((?:\/|\w{1,12}:)\S+)`,
    `(?:https?://|www\\.)(?:(?![\\u3400-\\u9fff])${URL_TAIL})+`,
    String.raw`(?<![\w.@+-])[\w.@+-]{1,80}\.(?:${ENDINGS})(?![\w-])(?:/${URL_TAIL}*)?`,
  ].join("|"),
  "g",
);

/** Takes addresses out before the text is normalized, as their case and digits are not prose. */
export function extractLinks(raw: string): { text: string; links: string[] } {
  const links: string[] = [];
  if (!/[[\]\ufffc]|:\/|\.\S/.test(raw)) return { text: raw, links };
  const text = raw
    .replaceAll(LINK_MARK, "")
    .replace(/https?:\/\/|www\./gi, (start) => start.toLowerCase())
    .replace(/\.(?:COM|NET|ORG|CN)\b/g, (ending) => ending.toLowerCase())
    .replace(LINK, (whole: string, target?: string, reference?: string) => {
      const link = target ?? reference ?? whole.replace(/[.,;:!?'`_]{1,5}$/, "");
      links.push(link);
      return LINK_MARK + (target ? "" : whole.slice(link.length));
    })
    .replaceAll(`](${LINK_MARK})`, `]${LINK_MARK}`)
    .replace(/!?\[|\]/g, " ");
  return { text, links };
}

/** The same for two spellings of one address. */
export function linkKey(link: string): string {
  const bare = link.replace(/^(?:https?:\/\/|mailto:|tel:)?(?:www\.)?/, "").replace(/#.*/, "");
  const [host = "", ...path] = bare.replace(/\\|\/$/g, "").split("/");
  const key = [host.toLowerCase(), ...path].join("/");
  try {
    return decodeURI(key);
  } catch {
    return key;
  }
}
