import { Locale, PeriodQuery, Statistics, Topics } from "@askshelf/protocol";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { textAnswer } from "../openapi/text-answer.ts";
import type { Services } from "../services.ts";
import { seriesCsv, topicsCsv } from "./csv.ts";
import { readStatistics } from "./read-statistics.ts";
import { scopeOf } from "./scope.ts";
import { listTopics } from "./topics.ts";

const config = { access: "operator" } as const;
const MOST_TOPICS = 5000;
const CsvQuery = PeriodQuery.extend({ locale: Locale.optional() });
const asCsv = { querystring: CsvQuery, response: textAnswer("text/csv") };

/** Under `/v1/staff/shops/:shop`. */
export function statisticsRoutes(api: Api, { db }: Services): void {
  api.get(
    "/statistics",
    {
      config,
      schema: {
        summary: "The shop's figures over a period, and by the hour or day",
        querystring: PeriodQuery,
        response: { 200: Statistics },
      },
    },
    async (request) => {
      const { shop, role } = actorOf(request);
      return readStatistics(db, await scopeOf(db, shop.id, request.query), role);
    },
  );

  api.get(
    "/statistics.csv",
    {
      config,
      schema: { summary: "The figures by the hour or day, as CSV", ...asCsv },
    },
    async (request, reply) => {
      const { shop, role } = actorOf(request);
      const { period, locale = shop.locale } = request.query;
      const statistics = await readStatistics(db, await scopeOf(db, shop.id, request.query), role);
      return sendCsv(reply, `statistics-${period}`, seriesCsv(statistics, locale));
    },
  );

  api.get(
    "/topics",
    {
      config,
      schema: {
        summary: "What shoppers asked for and did not get, by topic",
        querystring: PeriodQuery.extend({
          limit: z.coerce.number().int().min(1).max(MOST_TOPICS).default(20),
        }),
        response: { 200: Topics },
      },
    },
    async (request) =>
      listTopics(db, await scopeOf(db, shopOf(request).id, request.query), request.query.limit),
  );

  api.get(
    "/topics.csv",
    { config, schema: { summary: "The 5,000 most asked topics, as CSV", ...asCsv } },
    async (request, reply) => {
      const shop = shopOf(request);
      const { period, locale = shop.locale } = request.query;
      const scope = await scopeOf(db, shop.id, request.query);
      const { topics } = await listTopics(db, scope, MOST_TOPICS);
      return sendCsv(reply, `topics-${period}`, topicsCsv(topics, scope.timeZone, locale));
    },
  );
}

function sendCsv(reply: FastifyReply, name: string, csv: string): FastifyReply {
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}.csv"`)
    .send(csv);
}
