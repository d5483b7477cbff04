import type { Locale } from "@askshelf/protocol";
import { plain } from "../plain-text.ts";
import { BODILY } from "./bodily.ts";
import { isHappening } from "./happening.ts";
import { SELF_HARM } from "./self-harm.ts";
import { SWALLOWED } from "./swallowed.ts";
import { hasAnySymptom, hasGraveSymptoms } from "./symptoms.ts";

const NOTICES: Record<Locale, Record<"medical" | "selfHarm", string>> = {
  en: {
    medical:
      "This may be an emergency. Please get medical help now: call your local emergency number " +
      "or go to the nearest emergency room. If something was swallowed, call poison control and " +
      "keep the package with you. Do not wait for a reply here.",
    selfHarm:
      "I am sorry that you are going through this. Please get medical help now: call your local " +
      "emergency number or a crisis line, and tell someone near you. You do not have to face " +
      "this alone.",
  },
  zh: {
    medical:
      "这可能是紧急情况，请立即就医：拨打当地急救电话，或前往最近的急诊。" +
      "如果是误服或服用过量，请带上包装。不要在这里等待回复。",
    selfHarm:
      "很抱歉您正在经历这些。请立即就医或求助：拨打当地急救电话或心理援助热线，" +
      "并告诉身边的人。您不必独自面对。",
  },
};

const MEDICAL = [...SWALLOWED, ...BODILY];

/**
 * What to tell a shopper who describes an emergency.
 * A needless notice costs less than a missed one.
 */
export function emergencyNotice(text: string, locale: Locale): string | undefined {
  const sentences = sentencesOf(text);
  if (sentences.some((sentence) => SELF_HARM.some((sign) => sign.test(sentence)))) {
    return NOTICES[locale].selfHarm;
  }
  const isMedical = sentences.some((sentence) =>
    MEDICAL.some((sign) => isHappening(sign, sentence)),
  );
  return isMedical || hasGraveSymptoms(sentences) ? NOTICES[locale].medical : undefined;
}

/** It may be no emergency, but an adviser that goes by words cannot tell. */
export function tellsOfSymptom(text: string): boolean {
  return hasAnySymptom(sentencesOf(text));
}

function sentencesOf(text: string): string[] {
  // Without its apostrophe, "OD'd" is "odd".
  return plain(text.replace(/\bod['’]?ed\b|\bod['’]d\b/gi, "overdosed"))
    .split(/[!?。;\n]+|\.(?!\d)/)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim());
}
