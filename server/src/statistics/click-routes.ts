import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import { getConversation } from "../conversations/conversations.ts";
import { ConversationParams } from "../conversations/routes.ts";
import { sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";

export function clickRoutes(api: Api, { db, limiter }: Services): void {
  api.post(
    "/v1/conversations/:id/clicks",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Report that the shopper opened a card's product. It counts once",
        params: ConversationParams,
        body: z.object({ productId: z.string().max(500) }),
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      const { productId } = request.body;
      await limiter.count(db, { clicksPerVisitor: visitor.id });
      await db.transaction(async (tx) => {
        const { id } = await getConversation(tx, visitor, request.params.id, { lock: true });
        const shown = await tx.query<{ id: string }>(sql`
          select distinct card ->> 'id' as id from messages, json_array_elements(cards) as card
          where conversation_id = ${id}`);
        if (!shown.some((card) => card.id === productId)) {
          throw new Refusal("not_found", "This conversation has no card of that product.");
        }
        await tx.query(sql`
          insert into card_clicks (conversation_id, product_id) values (${id}, ${productId})
          on conflict do nothing`);
      });
      return {};
    },
  );
}
