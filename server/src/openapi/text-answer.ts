import { z } from "zod";

/** The `response` of a route that answers with text of this media type. */
export function textAnswer(mediaType: string): object {
  return { 200: { description: "UTF-8 text.", content: { [mediaType]: { schema: z.string() } } } };
}
