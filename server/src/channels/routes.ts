import { ChannelChoice, ChannelStatus, DaySpend } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { spendByDay } from "../spend/report.ts";
import {
  getChoice,
  requireConfigured,
  rollBackChoice,
  setChoice,
  statusOfChannels,
} from "./channels.ts";

const response = { 200: ChannelChoice };

export function channelRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/channel",
    {
      config: { access: "owner" },
      schema: { summary: "The shop's channel and daily cap", response },
    },
    (request) => getChoice(db, shopOf(request).id),
  );

  api.put(
    "/channel",
    {
      config: { access: "owner" },
      schema: {
        summary: "Switch the channel, or change the cap",
        body: ChannelChoice.omit({ previous: true }).partial(),
        response,
      },
    },
    (request) => {
      requireConfigured(services, request.body.channel);
      return setChoice(db, shopOf(request).id, request.body);
    },
  );

  api.post(
    "/channel/rollback",
    {
      config: { access: "owner" },
      schema: { summary: "Undo the last switch; a second rollback redoes it", response },
    },
    (request) => rollBackChoice(services, shopOf(request).id),
  );

  api.get(
    "/channels",
    {
      config: { access: "owner" },
      schema: {
        summary: "Each channel's model and health",
        response: { 200: z.object({ channels: z.array(ChannelStatus) }) },
      },
    },
    async () => ({ channels: statusOfChannels(services) }),
  );

  api.get(
    "/spend",
    {
      config: { access: "owner" },
      schema: {
        summary: "Tokens and cost of the last 30 days",
        response: { 200: z.object({ days: z.array(DaySpend) }) },
      },
    },
    async (request) => ({ days: await spendByDay(db, shopOf(request).id) }),
  );
}
