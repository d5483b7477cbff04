import { Feed, FeedSchedule } from "@askshelf/protocol";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import { ownerRoute, shopOf } from "../keys/owner-routes.ts";
import type { Services } from "../services.ts";
import { findFeed, removeFeed, setFeed } from "./feeds.ts";

const response = { 200: z.object({ feed: Feed.nullable() }) };

export function feedRoutes(api: Api, { db }: Services): void {
  api.get(
    "/catalog/feed",
    { schema: { ...ownerRoute("The scheduled feed and how its last read went"), response } },
    async (request) => ({ feed: await findFeed(db, shopOf(request).id) }),
  );

  api.put(
    "/catalog/feed",
    { schema: { ...ownerRoute("Read a URL now and on a schedule"), body: FeedSchedule, response } },
    async (request) => {
      const { id } = shopOf(request);
      await setFeed(db, id, request.body, { trusted: false, readNow: true });
      return { feed: await findFeed(db, id) };
    },
  );

  api.delete(
    "/catalog/feed",
    { schema: { ...ownerRoute("Stop reading the feed"), response } },
    async (request) => {
      await removeFeed(db, shopOf(request).id);
      return { feed: null };
    },
  );
}
