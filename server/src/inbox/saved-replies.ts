import { SavedReply } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import { sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";

const MOST_REPLIES = 500;

const config = { access: "support" } as const;
const params = z.object({ replyId: z.guid() });

/** Under `/v1/staff/shops/:shop`. The shop's staff share them. */
export function savedReplyRoutes(api: Api, { db }: Services): void {
  api.get(
    "/replies",
    {
      config,
      schema: {
        summary: "The shop's saved replies",
        response: { 200: z.object({ replies: z.array(SavedReply) }) },
      },
    },
    async (request) => ({
      replies: await db.query<SavedReply>(sql`
        select id, title, text from saved_replies
        where shop_id = ${shopOf(request).id}
        order by title`),
    }),
  );

  api.put(
    "/replies/:replyId",
    {
      config,
      schema: {
        summary: "Add or change a saved reply, under a UUID of the client's",
        params,
        body: SavedReply.omit({ id: true }),
        response: { 200: SavedReply },
      },
    },
    async (request) => {
      const { replyId } = request.params;
      const { title, text } = request.body;
      const shopId = shopOf(request).id;
      const [saved] = await db.query<SavedReply>(sql`
        insert into saved_replies (id, shop_id, title, text)
        select ${replyId}, ${shopId}, ${storable(title)}, ${storable(text)}
        where ${MOST_REPLIES} > (
          select count(*) from saved_replies where shop_id = ${shopId} and id <> ${replyId}
        )
        on conflict (shop_id, id) do update set title = excluded.title, text = excluded.text
        returning id, title, text`);
      if (saved) return saved;
      throw new Refusal(
        "too_large",
        `A shop can have ${MOST_REPLIES} saved replies; delete one first.`,
      );
    },
  );

  api.delete(
    "/replies/:replyId",
    { config, schema: { summary: "Delete a saved reply", params } },
    async (request) => {
      await db.query(sql`
        delete from saved_replies
        where shop_id = ${shopOf(request).id} and id = ${request.params.replyId}`);
      return {};
    },
  );
}
