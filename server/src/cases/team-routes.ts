import { Availability, TeamMember } from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { changeAvailability, listTeam } from "../staff/team.ts";

const config = { access: "support" } as const;

export function teamRoutes(api: Api, { db }: Services): void {
  api.get(
    "/team",
    {
      config,
      schema: {
        summary: "The staff's skills, availability and load",
        response: { 200: z.object({ members: z.array(TeamMember) }) },
      },
    },
    async (request) => ({ members: await listTeam(db, shopOf(request).id) }),
  );

  api.patch(
    "/team/:userId",
    {
      config,
      schema: {
        summary: "Change how cases are routed to a colleague",
        params: z.object({ shop: z.string(), userId: z.guid() }),
        body: Availability.partial(),
        response: { 200: TeamMember },
      },
    },
    (request) => {
      const actor = actorOf(request);
      const { userId } = request.params;
      const isOwnSwitch =
        userId === actor.id && Object.keys(request.body).every((key) => key === "available");
      if (actor.role === "support" && !isOwnSwitch) {
        throw new Refusal("forbidden", "Support staff can change only their own availability.");
      }
      return changeAvailability(db, actor.shop.id, userId, request.body);
    },
  );
}
