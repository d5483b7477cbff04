import { anyOf, everyMatch } from "../../plain-text.ts";
import { SUBSTANCES } from "../../suitability/substances.ts";
import { NAMED_DRUG } from "./drugs.ts";
import { EVERY, type Mention } from "./mention.ts";

const KNOWN = new RegExp(SUBSTANCES.map(({ sources }) => sources.source).join("|"), "u");
const ALLERGY =
  anyOf(`allerg(?:ic|y|ies), al+erg(?:ic|y|ies), intoleran(?:t|ce), anaphyla(?:xis|ctic),
  (?:hyper)?sensitiv(?:e|ity)(?= to), reactions?(?= to), reacts?(?= (?:badly )?to),
  过敏(?!源|性)(?:史|体质)?, 不耐受?, (?<=对[^,。]{1,12})敏感`);
const CANNOT_EAT =
  anyOf(`(?:cant|cannot|can not|mustnt|must not) (?:eat|have|drink|tolerate|digest),
  (?:must|have to|has to|need to) avoid, 不能[吃喝碰], [吃喝碰]不[了得], 忌口?`);
const REACTION = anyOf(`hives, (?:a )?rash, swell, swelling, epi ?pen, break out, breaks out,
  (?:doesnt|dont|does not|do not) agree with(?= me), disagrees? with(?= me),
  gives? me (?:[a-z]+ ){0,2}(?:cramp|diarrh?o?ea|bloating|stomach ?ache|upset stomach),
  makes? me (?:[a-z]+ )?(?:sick|ill|itch|itchy|wheeze|vomit|throw up|bloated),
  [就会](?:拉肚子|腹泻|吐|胀气|肚子[疼痛]),
  (?:upset|hurt)s?(?= my (?:stomach|tummy|gut)),
  起疹子?, 起?红疹, 荨麻疹, 会肿, 就肿, 发痒`);
export const COELIAC: RegExp = anyOf("co?eliac, 乳糜泻");

/** An item of an English list ends before one of these. */
const ITEM_END = anyOf(`i, im, ive, id, we, he, she, my, it, is, are, am, was, so, but, though, not,
  what, which, that, who, when, since, because, as, if, can, could, do, does, will, would, should,
  please, any ?more, any longer, now, too, also, either, after, at all, in, for, with, have, has, take,
  taking, on, need, want, looking, show, recommend, suggest, pregnant, diabetic, vegan, vegetarian,
  breastfeeding, allergic, only, just, actually, unfortunately, sadly, btw, by, here, thanks, to,
  currently, any, anything, something, this, these, them, cant, cannot, dont, no, very, really, how`);
const ITEM_START =
  /^(?:(?:both|all|most|some|certain|the|a|an|to|also|especially|including|like|such as|as well as|plus|kinds of) )+/;
/** The words before "allergy" that are not what it is to. */
const NO_ALLERGEN = anyOf(`i, im, ive, my, have, has, had, got, a, an, the, am, is, are, no, not,
  any, some, known, other, food, severe, mild, bad, serious, slight, strong, life threatening, with,
  of, for, to, from, about, [a-z]+ly, very, also, his, her, their, but, so, been, be, that, this,
  few, several, many, multiple, more, longer, never, dont, still, one, just, only, son, daughter`);
const CHINESE_LEAD =
  /^(?:.*(?:[我他她]们?|本人|自己|而且|但是?|不过|另外|还有?|就是?|只是?|也|有点?|是|一?[吃喝碰]了?|的))/u;
const CHINESE_TAIL =
  /(?:都|也|还|并?不|不会|不再|已经|没有?|有点|有些|有|很|特别|非常|比较|严重|轻微|轻度|会|就|其实|是|类的?(?:东西|食物))+$/u;
const ALLERGEN_ENDING = /[药素林粉果螨]$/u;
const ASKS_OF_CONTENTS = anyOf(`contain, made (?:with|from|of), in (?:it|this|these|them|there),
  (?:it|this|these|they|one) (?:have|got), free, 含, 成分, 有…吗, 有没有`);
const ANYTHING = /^(?:anything|any food|任何.*|什么.*|啥.*)/u;

export function allergiesIn(sentence: string): Mention[] {
  const mention = (subject: string, at: number, more?: Partial<Mention>): Mention => ({
    kind: "allergy",
    subject,
    at,
    ...more,
  });
  const named = everyMatch(sentence, ALLERGY).flatMap((cue) =>
    allergensAt(sentence, cue).map(({ subject, ...more }) => mention(subject, cue.index, more)),
  );
  const avoided = everyMatch(sentence, CANNOT_EAT).flatMap(({ index, 0: words }) => {
    const items = listOf(sentence.slice(index + words.length).replace(/^ any(?:thing with)?/, ""));
    const near = /\p{sc=Han}/u.test(words) ? [clauseAt(sentence, index)] : items;
    return near.flatMap(knownIn).map((subject) => mention(subject, index));
  });
  // In "but I am to peanuts", the word "allergic" is left out.
  const implied = everyMatch(named.length > 0 ? sentence : "", /\b(?:i am|im|only|just) (?=to )/)
    .map(({ index, 0: words }) => index + words.length)
    .flatMap((at) => listOf(sentence.slice(at + 2)).map((subject) => mention(subject, at)));
  const reactions = everyMatch(named.length > 0 ? "" : sentence, REACTION).flatMap(({ index }) =>
    /\b(?:i|me|my)\b|\p{sc=Han}/u.test(sentence)
      ? knownIn(clauseAt(sentence, index)).map((subject) => mention(subject, index))
      : [],
  );
  const coeliac = everyMatch(sentence, COELIAC).map(({ index, 0: name }) =>
    mention(name, index, { needsState: true }),
  );
  return [...named, ...avoided, ...implied, ...reactions, ...coeliac];
}

/** What a bare "I'm allergic" is to, after a question such as "does this contain soy?". */
export function allergensAskedAbout(question: string): string[] {
  return ASKS_OF_CONTENTS.test(question) ? knownIn(question) : [];
}

function knownIn(text: string): string[] {
  return everyMatch(text, KNOWN).map(([name]) => name);
}

type Allergen = Pick<Mention, "subject" | "denies" | "needsState">;

function allergensAt(sentence: string, { index, 0: cue }: RegExpExecArray): Allergen[] {
  const before = sentence.slice(0, index);
  const after = sentence.slice(index + cue.length);
  if (/\p{sc=Han}/u.test(cue)) return chineseAllergens(before, after);

  const rest = /^(?: reactions?| badly)?(?: to| too(?= [a-z])| include| are| is|:)(?![a-z])/.exec(
    after,
  );
  if (rest) {
    const list = after.slice(rest[0].length);
    if (ANYTHING.test(list.trim()) && !/^ anything (?:with|that|containing)/.test(list)) {
      return [{ subject: EVERY }];
    }
    const items = listOf(list.replace(/^ anything (?:with|that contains|containing)/, ""));
    // "It has soy and I am allergic to it."
    const meant = items.length > 0 ? items : knownIn(before);
    const [, excepted = ""] = /(?:,|but|and) not (?:to )?(.*)/.exec(list) ?? [];
    return [
      ...(meant.length > 0 ? meant : [""]).map((subject) => ({ subject })),
      ...listOf(excepted).map((subject) => ({ subject, denies: true })),
    ];
  }
  // "Allergy friendly" and "allergy relief" describe a product.
  if (/^[ -](?:friendly|safe|free|relief|info|warning|advice|season|test)/.test(after)) return [];
  const items = listBefore(before);
  const isAll = /(?:no|any)(?: known| food)* $/.test(before) && !/other/.test(before);
  const subjects = items.length > 0 ? items : [isAll ? EVERY : ""];
  return subjects.map((subject) => ({ subject, needsState: true }));
}

/** The things at the start of `text`. */
function listOf(text: string): string[] {
  const items: string[] = [];
  for (const part of text.split(/,? (?:and|or|nor|&|as well as) |[,/]/)) {
    const whole = part.trim().replace(ITEM_START, "");
    const end = Math.min(...[ITEM_END, /[^\p{L}\p{N} -]| - /u].map((one) => endOf(whole, one)));
    const item = whole.slice(0, end).trim();
    if (!item || item.split(" ").length > 3) break;
    items.push(item);
    if (end < whole.length) break;
  }
  return items;
}

function endOf(text: string, pattern: RegExp): number {
  return pattern.exec(text)?.index ?? text.length;
}

/** The things in "a severe egg and tree nut" before "allergy". */
function listBefore(text: string): string[] {
  const last = everyMatch(text, NO_ALLERGEN).at(-1);
  const list = text.slice(last ? last.index + last[0].length : 0).replace(/-$/, "");
  const items = list.split(/ (?:and|or|&) |[,/]/).map((item) => item.trim());
  // In "I am vegan and lactose intolerant" only the last is one.
  return items.filter((item, place) => item && (place === items.length - 1 || KNOWN.test(item)));
}

function chineseAllergens(before: string, after: string): Allergen[] {
  const listed = /^(?:(?:原|的(?:东西|食物)?)(?:是|有|包括|:)|:)([^,。;!?]+)/u.exec(after)?.[1];
  if (!listed && after.startsWith("原")) return [];
  const clause = before.split(/[,。;!?]|过敏/u).at(-1) ?? "";
  // After "对", a list may run over commas.
  const object = /对(?![了不吧])((?:[^,对敏]{1,6},)*[^,对敏]{1,20})$/u.exec(before)?.[1];
  const items = (listed ?? object ?? clause)
    .split(/[、,和与跟及或 ]|还有|以及/u)
    .map((item) =>
      item
        .replace(CHINESE_TAIL, "")
        .replace(CHINESE_LEAD, "")
        .replace(/^[这那][个些种]?$/u, ""),
    )
    .filter(
      (item) =>
        item &&
        (listed || object || [KNOWN, NAMED_DRUG, ALLERGEN_ENDING].some((one) => one.test(item))),
    );
  if (items.some((item) => ANYTHING.test(item)) || /没有(?:任何|什么)?(?:食物)?$/u.test(clause)) {
    return items.length > 0 && !ANYTHING.test(items[0] ?? "")
      ? items.map((subject) => ({ subject }))
      : [{ subject: EVERY }];
  }
  return items.length > 0
    ? items.map((subject) => ({ subject }))
    : [{ subject: "", needsState: true }];
}

function clauseAt(sentence: string, index: number): string {
  const start = sentence.lastIndexOf(",", index) + 1;
  return sentence.slice(start).split(",")[0] ?? "";
}
