import type { Sentence } from "../subjects/sentence.ts";
import type { Span } from "../text/word-list.ts";
import { SHOPPER_ECHOES } from "../words/grammar.ts";
import { STAFF } from "../words/handover.ts";
import { LEAVING_OPEN } from "../words/terms.ts";

/** It is not denied, asked, said back to the shopper or left for them to find out. */
export function isStatedOutright({ clauses }: Sentence, topic: Span): boolean {
  const clause = clauses.at(topic.start);
  const end = { start: clause.end - 1, end: clause.end };
  const isAsserted = clauses.asserts(topic) && (topic.end === clause.end || clauses.asserts(end));
  const statement = clauses.statementAt(topic.start).text;
  const isOpen = LEAVING_OPEN.in(statement) || STAFF.in(statement);
  return isAsserted && !isOpen && !SHOPPER_ECHOES.in(clause.text);
}
