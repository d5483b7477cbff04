import type { CaseDetails, CaseRow, NewCase } from "@askshelf/protocol";
import { AskshelfError } from "../errors.ts";
import { uuid } from "../uuid.ts";
import type { StaffClient } from "./client.ts";
import { type PageReader, readRows } from "./live-list.ts";
import { oneAtATime } from "./one-at-a-time.ts";

const MOST_LISTED = 200;

/** The cases of one conversation's shopper. */
export interface ShopperCases {
  conversationId: string;
  /** Newest first. Unset until they have loaded. */
  rows?: CaseRow[];
  selected?: CaseDetails;
  /** Why they may be out of date. */
  error?: AskshelfError;
}

/** `fire` and `assign` act on the selected case. */
export interface CaseActions {
  /** Default: the conversation's newest open case, else its newest. */
  select(caseId?: string): void;
  /**
   * Rejects with `conflict` if the case has left the state in the snapshot, or the rules refuse.
   */
  fire(trigger: string, note?: string): Promise<void>;
  /** Null puts it back in its team's queue. */
  assign(userId: string | null): Promise<void>;
  /** Opens a case in the inbox's conversation. */
  create(fields?: Omit<NewCase, "id">): Promise<CaseDetails>;
}

interface ShopperCasesKeeper {
  follow(conversationId?: string): void;
  refresh(): Promise<void>;
  actions: CaseActions;
}

export function keepShopperCases(
  client: StaffClient,
  pagesOf: (conversationId: string) => PageReader<CaseRow>,
  signal: AbortSignal,
  current: () => ShopperCases | undefined,
  set: (cases?: ShopperCases) => void,
): ShopperCasesKeeper {
  let wanted: string | undefined;
  const unanswered = new Map<string, string>();

  function change(conversationId: string, fields: Partial<ShopperCases>): void {
    const before = current();
    if (before?.conversationId === conversationId) set({ ...before, ...fields });
  }

  /** A history only grows, so the longer of two is the newer. */
  function newer(details?: CaseDetails): CaseDetails | undefined {
    const known = current()?.selected;
    const isOlder =
      known && known.id === details?.id && details.events.length < known.events.length;
    return isOlder ? known : details;
  }

  /** One that is being read stays, though a newer case may open beside it. */
  function choose(rows: CaseRow[], conversationId: string): CaseRow | undefined {
    const here = rows.filter((row) => row.conversationId === conversationId);
    return (
      rows.find(({ id }) => id === (wanted ?? current()?.selected?.id)) ??
      here.find(({ closedAt }) => !closedAt) ??
      here[0]
    );
  }

  const refresh = oneAtATime(async () => {
    const conversationId = current()?.conversationId;
    if (!conversationId) return;
    const asked = wanted;
    try {
      const { rows } = await readRows(pagesOf(conversationId), MOST_LISTED);
      const row = choose(rows, conversationId);
      const details = row && (await client.call("GET /cases/:id", { id: row.id }, { signal }));
      if (asked === wanted) {
        change(conversationId, { rows, selected: newer(details), error: undefined });
      }
    } catch (error) {
      if (!signal.aborted) change(conversationId, { error: error as AskshelfError });
    }
  }, signal);

  /** Until it has had an answer, the same request goes under the same id and is done once. */
  async function once(
    key: string,
    send: (id: string) => Promise<CaseDetails>,
  ): Promise<CaseDetails> {
    const id = unanswered.get(key) ?? uuid();
    unanswered.set(key, id);
    try {
      const details = await send(id);
      unanswered.delete(key);
      return details;
    } catch (error) {
      if ((error as AskshelfError).code === "conflict") unanswered.delete(key);
      throw error;
    }
  }

  async function act(request: (selected: CaseDetails) => Promise<CaseDetails>): Promise<void> {
    const { conversationId, selected } = current() ?? {};
    if (!conversationId || !selected) {
      throw new AskshelfError("invalid_request", "Select a case first.");
    }
    try {
      const details = await request(selected);
      if (current()?.selected?.id === details.id) {
        change(conversationId, { selected: newer(details) });
      }
    } finally {
      void refresh();
    }
  }

  return {
    refresh,
    follow(conversationId) {
      set(conversationId ? { conversationId } : undefined);
      void refresh();
    },

    actions: {
      select(caseId) {
        if (caseId === wanted) return;
        wanted = caseId;
        void refresh();
      },

      fire: (trigger, note) =>
        act(({ id: caseId, state: from, events }) => {
          const enteredAt = events.findLast(({ type }) => type === "moved")?.seq;
          return once(`${caseId} ${enteredAt} ${trigger}`, (id) =>
            client.call("POST /cases/:id/triggers", {
              id: caseId,
              body: { id, trigger, from, note: note || undefined },
            }),
          );
        }),

      assign: (userId) =>
        act(({ id }) => client.call("PUT /cases/:id/assignee", { id, body: { userId } })),

      async create(fields) {
        const conversationId = current()?.conversationId;
        if (!conversationId) {
          throw new AskshelfError("invalid_request", "Open a conversation first.");
        }
        return once(JSON.stringify([conversationId, fields]), (id) =>
          client.call("POST /conversations/:id/cases", {
            id: conversationId,
            body: { ...fields, id },
          }),
        );
      },
    },
  };
}
