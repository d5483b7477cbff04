import { z } from "zod";
import { readTypedFile } from "../commands/read-file.ts";
import { messageOf, SetupError } from "../errors.ts";

const Texts = z.array(z.string());

const EvalTurn = z.strictObject({
  say: z.string().min(1),
  /** Ids or SKUs that must all be among the cards. */
  cards: Texts.optional(),
  /** At least one of these must be among the cards. */
  anyCard: Texts.optional(),
  notCards: Texts.optional(),
  /** The reply must hold each of these texts, and none of `never`, in any letter case. */
  says: Texts.optional(),
  never: Texts.optional(),
  /** The shop's information has no answer: the reply must offer a person and show no card. */
  declines: z.literal(true).optional(),
});
export type EvalTurn = z.infer<typeof EvalTurn>;

const EvalSet = z
  .array(
    z.strictObject({
      name: z.string(),
      shop: z.string().optional(),
      turns: z.array(EvalTurn).min(1),
    }),
  )
  .min(1);
export type EvalSet = z.infer<typeof EvalSet>;

/** YAML, of which JSON is a kind. */
export async function readEvalSet(path: string): Promise<EvalSet> {
  const { parse } = await import("yaml");
  const text = await readTypedFile(path);
  let content: unknown;
  try {
    content = parse(text);
  } catch (error) {
    throw new SetupError(`Could not read ${path}: ${messageOf(error).split(/:?\n/)[0]}.`);
  }
  const { data, error } = EvalSet.safeParse(content);
  if (data) return data;
  const [issue] = error.issues;
  const place = issue?.path.map((step) => (typeof step === "number" ? `#${step + 1}` : step));
  throw new SetupError(`${[path, ...(place ?? [])].join(" > ")}: ${issue?.message}.`);
}
