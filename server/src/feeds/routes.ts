import { Feed, FeedSchedule } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { findFeed, removeFeed, setFeed } from "./feeds.ts";

const response = { 200: z.object({ feed: Feed.nullable() }) };

export function feedRoutes(api: Api, { db }: Services): void {
  api.get(
    "/catalog/feed",
    {
      config: { access: "operator" },
      schema: { summary: "The scheduled feed and how its last read went", response },
    },
    async (request) => ({ feed: await findFeed(db, shopOf(request).id) }),
  );

  api.put(
    "/catalog/feed",
    {
      config: { access: "operator" },
      schema: { summary: "Read a URL now and on a schedule", body: FeedSchedule, response },
    },
    async (request) => {
      const { id } = shopOf(request);
      await setFeed(db, id, request.body, { trusted: false, readNow: true });
      return { feed: await findFeed(db, id) };
    },
  );

  api.delete(
    "/catalog/feed",
    { config: { access: "operator" }, schema: { summary: "Stop reading the feed", response } },
    async (request) => {
      await removeFeed(db, shopOf(request).id);
      return { feed: null };
    },
  );
}
