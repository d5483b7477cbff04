import { plain, wordsOf } from "../plain-text.ts";
import { quotablePartsOf } from "../profile/statements.ts";
import { asksForPerson } from "./asks-for-person.ts";

/** "A human, please" tells that human nothing. */
export function isBareRequest(sentence: string): boolean {
  return asksForPerson(plain(sentence)) && wordsOf(sentence).length <= 3;
}

/** What is left for a person to answer. The message stays whole if that would be nothing. */
export function withoutBareRequests(message: string): string {
  return (
    quotablePartsOf(message)
      .filter((sentence) => !isBareRequest(sentence))
      .join(" ") || message
  );
}
