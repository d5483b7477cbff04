import { MessagesSquare } from "lucide-preact";
import type { Screen } from "../../kit/index.ts";
import { ConversationList } from "./list.tsx";
import { t } from "./strings.ts";

/** One conversation's page is part of teaching. */
export const conversations: Screen = {
  path: "/conversations",
  title: () => t.title,
  icon: MessagesSquare,
  role: "support",
  component: ConversationList,
};
