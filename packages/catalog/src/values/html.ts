import { Parser } from "htmlparser2";

const tags = (names: string) => new Set(names.split(" "));
const HIDDEN = tags("script style title template noscript svg iframe");
const BLOCKS = tags(
  "p div br hr li ul ol dl dt dd tr table h1 h2 h3 h4 h5 h6 section article blockquote pre summary details figure",
);
const CELLS = tags("td th");
const INLINE = tags("a b i u em strong span font img meta sub sup small");

const KNOWN_TAG = new RegExp(
  `<!--|</?(?:${[...HIDDEN, ...BLOCKS, ...CELLS, ...INLINE].join("|")})(?:\\s[^<>]*)?/?>`,
  "i",
);

/** Only known tags count, so "<5 mg" and "<Limited Edition>" stay as they are. */
export function looksLikeHtml(text: string): boolean {
  return KNOWN_TAG.test(text);
}

/** A line for each block, list item and table row. The caller tidies the white space. */
export function htmlToText(html: string): string {
  let text = "";
  let hiddenDepth = 0;
  let cellsInRow = 0;
  let inCell = false;
  const lineBreak = () => (inCell ? " " : "\n");
  new Parser({
    onopentagname(name) {
      if (HIDDEN.has(name)) hiddenDepth++;
      else if (name === "tr") [text, cellsInRow, inCell] = [`${text}\n`, 0, false];
      else if (CELLS.has(name)) [text, inCell] = [cellsInRow++ ? `${text} | ` : text, true];
      else if (BLOCKS.has(name)) text += lineBreak();
      // Without a mark, 10<sup>9</sup> CFU would read as 109.
      else if (name === "sup" && /\d/.test(text.slice(-1))) text += "^";
    },
    onclosetag(name) {
      if (HIDDEN.has(name)) hiddenDepth--;
      else if (CELLS.has(name)) inCell = false;
      else if (BLOCKS.has(name)) text += lineBreak();
    },
    ontext(piece) {
      if (hiddenDepth === 0) text += piece;
    },
  }).end(html);
  return text;
}
