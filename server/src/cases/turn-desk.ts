import {
  type CaseDesk,
  type CaseRequest,
  complaintIn,
  FOLLOWING_TOOLS,
  type KnownCase,
  openingTools,
  type Tool,
  type TurnOutcome,
} from "@askshelf/agent";
import type { Locale } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { lockConversation } from "../conversations/conversations.ts";
import { sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import type { TurnRef } from "../turns/turn-rows.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { readsResultOf } from "../workflows/machine.ts";
import { changeCase } from "./change-case.ts";
import { openCase } from "./open-case.ts";
import { tellStatus } from "./save-change.ts";
import { presentTo } from "./shopper-cases.ts";
import { NO_CASE, ofVisitor, readCases, type StoredCase } from "./stored-case.ts";

const MOST_LISTED = 5;

/** Who is asking, in a turn that is stored. */
export interface Asker {
  visitor: Visitor;
  address?: string;
  turn: TurnRef;
}

type Asked = Asker & { text: string; locale: Locale };

export async function openDesk(services: Services, asked: Asked): Promise<TurnDesk> {
  const { id, shop } = asked.visitor;
  const [kinds, cases] = await Promise.all([
    services.workflows.kindsOf(shop),
    services.db.query(sql`
      select from conversations talk
      join cases c on c.conversation_id = talk.id
      where ${ofVisitor(id)}
      limit 1`),
  ]);
  return new TurnDesk(services, asked, kinds, cases.length > 0);
}

/** Keys come from the message's id, so a retried call or turn changes a case once. */
export class TurnDesk implements CaseDesk {
  private readonly results: Record<string, unknown> = {};
  private wasUsed = false;
  private changedId?: string;

  constructor(
    private readonly services: Services,
    private readonly asked: Asked,
    readonly kinds: CaseDesk["kinds"],
    readonly hasCases: boolean,
  ) {}

  async list(): Promise<KnownCase[]> {
    this.wasUsed = true;
    return Promise.all((await this.own(sql`true`)).map((stored) => this.present(stored)));
  }

  async open({ kind, ...request }: CaseRequest): ReturnType<CaseDesk["open"]> {
    const { visitor, address, turn, text } = this.asked;
    const { id, joined } = await openCase(this.services, {
      ...request,
      shopId: visitor.shop.id,
      conversationId: turn.conversationId,
      workflow: kind,
      key: `message ${turn.messageId}`,
      cause: { by: "shopper" },
      text,
      turn: { id: turn.id, address, results: this.results },
    });
    return { known: await this.changed(id), joined };
  }

  async propose(number: number, trigger: string): ReturnType<CaseDesk["propose"]> {
    const [stored] = await this.own(sql`c.number = ${number}::bigint`);
    if (!stored) return undefined;
    const first = await changeCase(this.services, stored, {
      key: `model ${this.asked.turn.messageId} ${trigger}`,
      // A notice goes to the case's own conversation if that is another.
      isInTurn: stored.conversationId === this.asked.turn.conversationId,
      apply: (machine) => machine.fire(trigger, { by: "model" }),
    });
    return { known: await this.changed(stored.id), accepted: first === "moved" };
  }

  /** The shop's own tools, whose real results reach the cases' conditions, and those for cases. */
  tools(ownTools: Tool<unknown>[]): Tool<unknown>[] {
    const watched = ownTools.map(
      (tool): Tool<unknown> => ({
        ...tool,
        run: async (...call) => {
          const output = await tool.run(...call);
          if (output.isRecord) await this.note(tool.name, output.result);
          return output;
        },
      }),
    );
    const forCases = [...openingTools(this.kinds), ...(this.hasCases ? FOLLOWING_TOOLS : [])].map(
      (tool): Tool<unknown> => ({
        ...tool,
        run: (input, _, signal) => tool.run(input, { cases: this }, signal),
      }),
    );
    return [...watched, ...forCases];
  }

  /** A complaint is not lost because a model forgot the tool, or the turn ended early. */
  async finish(outcome: TurnOutcome): Promise<TurnOutcome> {
    const isMissed = !this.wasUsed && this.kinds.some(({ name }) => name === "complaint");
    // A model that answered has read the message better than rules can.
    const beyondDoubt = outcome.status !== "failed";
    const complaint = isMissed && complaintIn(this.asked.text, { beyondDoubt });
    try {
      if (complaint) await this.open({ kind: "complaint", ...complaint });
      if (outcome.status === "failed" && this.changedId) await this.tell(this.changedId);
    } catch (err) {
      this.services.log.warn({ err }, "A complaint could not be opened as a case.");
    }
    const isShown = outcome.status === "failed" || outcome.caseId;
    return isShown ? outcome : { ...outcome, caseId: this.changedId };
  }

  private async note(tool: string, result: unknown): Promise<void> {
    this.results[tool] = result;
    if (!this.hasCases && !this.changedId) return;
    const open = await this.own(sql`c.closed_at is null`);
    for (const stored of open.filter(({ workflow }) => readsResultOf(workflow, tool))) {
      await changeCase(this.services, stored, {
        key: `result ${this.asked.turn.id} ${tool} ${stored.lastEvent}`,
        apply: (machine) => machine.noteResults({ [tool]: result }),
      });
    }
  }

  private tell(id: string): Promise<void> {
    return this.services.db.transaction(async (tx) => {
      const { id: conversationId } = await lockConversation(tx, this.asked.turn.conversationId);
      const [stored] = await readCases(tx, sql`c.id = ${id}`);
      if (stored) await tellStatus(tx, { ...stored, conversationId });
    });
  }

  private async changed(id: string): Promise<KnownCase> {
    this.wasUsed = true;
    this.changedId = id;
    const [stored] = await this.own(sql`c.id = ${id}`);
    if (!stored) throw NO_CASE;
    return this.present(stored);
  }

  private own(which: Sql): Promise<StoredCase[]> {
    const mine = sql`${ofVisitor(this.asked.visitor.id)} and ${which}`;
    return readCases(this.services.db, mine, MOST_LISTED);
  }

  private present(stored: StoredCase): Promise<KnownCase> {
    return presentTo(this.services, "model", stored, this.asked.locale);
  }
}
