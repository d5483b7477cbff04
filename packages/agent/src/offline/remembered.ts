import type { ProfileFact } from "@askshelf/protocol";
import { anyOf, plain } from "../plain-text.ts";
import { COELIAC } from "../profile/rules/allergies.ts";
import { EVERY } from "../profile/rules/mention.ts";
import { readStatements } from "../profile/statements.ts";
import type { Topic } from "../profile/subjects.ts";
import { DIETS, GROUPS, ON_MEDICINE } from "../suitability/groups.ts";
import { avoid, type Requirement } from "../suitability/requirements.ts";
import type { Question } from "./question/read-question.ts";

const ALSO = anyOf("too, also, as well, so (?:is|does|has), both, [也都]");
/** "Can I take it with warfarin?" states nothing, but the medicine is the shopper's. */
const OWN_USE = anyOf(
  "(?:can|could|should|may) i (?:take|use|drink|mix|combine), 我(?:能|可以)[吃喝用]",
);

/**
 * What holds for this conversation: the shopper's profile, and what they have said here of anyone
 * they shop for, unless they took it back. `questions` are oldest first.
 */
export function rememberedFrom(
  facts: ProfileFact[],
  questions: Question[],
  { forAnother }: { forAnother: boolean },
): Requirement[] {
  let said: Requirement[] = [];
  for (const { text, requirements } of questions) {
    const lasting = requirements.filter(({ lasting }) => lasting);
    said = lessDenied([...said, ...(forAnother ? lessOwn(lasting, text) : lasting)], text);
  }
  const all = [...(forAnother ? [] : facts.flatMap(requirementOf)), ...said];
  return [...new Map(all.map((one) => [one.words, one])).values()];
}

/** "I'm not allergic to soy" rules nothing out. */
export function lessDenied(requirements: Requirement[], text: string): Requirement[] {
  const denials = readStatements(text).filter(({ holds }) => !holds);
  return requirements.filter((one) => !denials.some((denial) => isAbout(one, denial)));
}

/** Leaves out what the text says of the shopper, unless another shares it: "and so is my mum". */
export function lessOwn(requirements: Requirement[], text: string): Requirement[] {
  if (ALSO.test(text)) return requirements;
  const statements = readStatements(text).filter(({ holds }) => holds);
  const isOwn = (one: Requirement): boolean => {
    const said = statements.filter((statement) => isAbout(one, statement));
    if (said.length > 0) return said.every(({ about }) => about === "shopper");
    return one.kind === "group" && one.group === ON_MEDICINE && OWN_USE.test(text);
  };
  return requirements.filter((one) => !isOwn(one));
}

function isAbout(requirement: Requirement, topic: Topic): boolean {
  if (requirement.kind === "without") {
    const isNamed = topic.subject === EVERY || requirement.substance.sources.test(topic.subject);
    return topic.kind === "allergy" && requirement.lasting && isNamed;
  }
  const [denied] = requirementOf(topic);
  if (requirement.kind === "diet")
    return denied?.kind === "diet" && denied.diet === requirement.diet;
  return denied?.kind === "group" && denied.group === requirement.group;
}

function requirementOf({ kind, subject }: Topic): Requirement[] {
  const words = plain(subject);
  const traits = { words, strict: true, lasting: true };
  if (kind === "allergy") return words ? [avoid(COELIAC.test(words) ? "gluten" : words, true)] : [];
  if (kind === "diet") {
    const diet = DIETS.find(({ asked }) => asked.test(words));
    return diet ? [{ kind, diet, ...traits }] : [];
  }
  if (kind !== "pregnancy" && kind !== "medicine" && kind !== "condition") return [];
  const name = kind === "medicine" ? "medication" : words;
  const group = GROUPS.find(({ medical, mentioned }) => medical && mentioned.test(name));
  return group ? [{ kind: "group", group, ...traits }] : [];
}
