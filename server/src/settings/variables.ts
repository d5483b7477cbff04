import { z } from "zod";
import { SetupError } from "../errors.ts";

export const webAddress = z.url({
  protocol: /^https?$/,
  error: "must be an address that starts with http:// or https://",
});

export function numberBetween(
  least: number,
  most: number,
  { whole = true } = {},
): z.ZodType<number> {
  const error = `must be a ${whole ? "whole " : ""}number from ${least} to ${most}`;
  const number = z.coerce.number({ error }).min(least, error).max(most, error);
  return whole ? number.int(error) : number;
}

export function oneOf(values: string[]): z.ZodType<string> {
  const error = `must be one of ${values.join(", ")}`;
  return z.string().toLowerCase().pipe(z.enum(values, { error }));
}

const addressError = "must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8";
export const addressList = z
  .string()
  .transform((text) => text.split(/\s*,\s*/))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], { error: addressError })));

export type ReadVariable = <Value>(name: string, shape: z.ZodType<Value>) => Value | undefined;

/** An empty variable counts as unset. A message never repeats a value, which may be a secret. */
export function variableReader(variables: NodeJS.ProcessEnv): ReadVariable {
  return (name, shape) => {
    const text = variables[name]?.trim();
    if (!text) return undefined;
    const parsed = shape.safeParse(text);
    if (!parsed.success) throw new SetupError(`${name} ${parsed.error.issues[0]?.message}.`);
    return parsed.data;
  };
}
