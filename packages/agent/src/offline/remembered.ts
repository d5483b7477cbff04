import type { ProfileFact } from "@askshelf/protocol";
import { plain } from "../plain-text.ts";
import { COELIAC } from "../profile/rules/allergies.ts";
import { EVERY } from "../profile/rules/mention.ts";
import { readStatements } from "../profile/statements.ts";
import type { Topic } from "../profile/subjects.ts";
import { DIETS, GROUPS } from "./question/groups.ts";
import type { Question } from "./question/read-question.ts";
import { avoid, type Requirement } from "./question/requirements.ts";

/**
 * What holds for this conversation: the shopper's profile, and what they have said here of anyone
 * they shop for, unless they took it back. `questions` are oldest first.
 */
export function rememberedFrom(facts: ProfileFact[], questions: Question[]): Requirement[] {
  let said: Requirement[] = [];
  for (const { text, requirements } of questions) {
    said = lessDenied([...said, ...requirements.filter(({ lasting }) => lasting)], text);
  }
  const all = [...facts.flatMap(requirementOf), ...said];
  return [...new Map(all.map((one) => [one.words, one])).values()];
}

/** "I'm not allergic to soy" rules nothing out. */
export function lessDenied(requirements: Requirement[], text: string): Requirement[] {
  const denials = readStatements(text).filter(({ holds }) => !holds);
  return requirements.filter((one) => !denials.some((denial) => isAbout(one, denial)));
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
