import { languageIn, localeOfTag } from "@askshelf/agent";
import type { ConversationState, Locale, Message, Page } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { sql } from "../database/database.ts";
import type { Subjects } from "../limits/rate-limiter.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { TurnRef } from "./turn-rows.ts";

export interface Sender {
  visitor: Visitor;
  address: string;
  conversationId: string;
}

export interface Acceptance {
  conversationId: string;
  state: ConversationState;
  message: Message;
  /** Set when this call began a turn, which the caller must now run. */
  begun?: { turn: TurnRef; locale: Locale };
}

export function limitsOf({ visitor, address }: Sender): Subjects {
  return { messagesPerVisitor: visitor.id, messagesPerAddress: address };
}

/** The conversation's next locale. If a first message shows no language, its page does. */
export function localeAfter(text: string, page: Page | undefined): Sql {
  return sql`coalesce(
    ${languageIn(text)}, case when last_event = 0 then ${localeOfTag(page?.locale)} end, locale
  )`;
}
