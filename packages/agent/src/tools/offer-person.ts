import { z } from "zod";
import { defineTool } from "./tool.ts";

export const offerPerson = defineTool({
  name: "offer_person",
  description:
    'Put a "talk to a person" button under your reply, when you cannot help or are asked for one. ' +
    "It transfers nobody: only the shopper can press it.",
  input: z.object({}),
  output: z.object({ buttonShown: z.literal(true) }),
  run: async () => ({ offersPerson: true, result: { buttonShown: true as const } }),
});
