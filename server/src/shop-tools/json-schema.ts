import { Ajv2020, type ErrorObject, type Options } from "ajv/dist/2020.js";
import { RE2JS } from "re2js";
import { z } from "zod";
import { storableJson } from "../database/storable.ts";

type Schema = Record<string, unknown>;

const MOST_INPUT_LENGTH = 2000;
/** A match takes at most this many steps for each character. */
const MOST_PATTERN_STEPS = 1000;

const FORMATS = {
  date: z.iso.date(),
  "date-time": z.iso.datetime({ offset: true, local: true }),
  email: z.email(),
  uri: z.url(),
  uuid: z.guid(),
};
export const FORMAT_NAMES = Object.keys(FORMATS);

/** RE2 never backtracks, so no pattern can hang the server. */
function linearRegExp(pattern: string): { test(text: string): boolean; toString(): string } {
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  if (compiled.programSize() > MOST_PATTERN_STEPS) {
    throw new Error(`the pattern ${pattern} repeats too much; use maxLength`);
  }
  // Ajv tells patterns apart by their text.
  return { test: (text) => compiled.matcher(text).find(), toString: () => pattern };
}

const OPTIONS: Options = {
  allowUnionTypes: true,
  ownProperties: true,
  strictTypes: true,
  logger: false,
  code: { regExp: Object.assign(linearRegExp, { code: "linearRegExp" }) },
  formats: Object.fromEntries(
    Object.entries(FORMATS).map(([name, format]) => [
      name,
      (text: string) => text.length <= MOST_INPUT_LENGTH && format.safeParse(text).success,
    ]),
  ),
};

/**
 * An instance keeps all that it has compiled, so each schema gets its own, without a meta-schema.
 */
function validatorOf(schema: Schema, options?: Options): z.ZodType {
  const ajv = new Ajv2020({ ...OPTIONS, ...options, meta: false, validateSchema: false });
  const validate = ajv.compile(schema);
  return z.unknown().superRefine((value, context) => {
    if (!validate(value)) context.addIssue(issueOf(validate.errors));
  });
}

function issueOf(errors?: ErrorObject[] | null): {
  code: "custom";
  path: string[];
  message: string;
} {
  const { instancePath = "", message = "is not valid", params } = errors?.[0] ?? {};
  const detail = params?.additionalProperty ?? params?.allowedValues?.join(", ");
  const path = instancePath.split("/").slice(1);
  return { code: "custom", path, message: detail ? `${message} (${detail})` : message };
}

/** Refuses an undeclared parameter, and gives the declared ones in their order. */
export function inputValidator(parameters: Schema): z.ZodType<Record<string, unknown>> {
  const names = Object.keys(parameters.properties as Schema);
  const place = ([name]: [string, unknown]): number => names.indexOf(name);
  return z
    .record(z.string(), z.unknown())
    .transform((input) => {
      // Models write null for a parameter that they mean to leave out.
      const given = Object.entries(input).filter(([, value]) => value !== null);
      return storableJson(Object.fromEntries(given.sort((a, b) => place(a) - place(b))));
    })
    .pipe(z.string().max(MOST_INPUT_LENGTH, `has more than ${MOST_INPUT_LENGTH} characters`))
    .transform((text): unknown => JSON.parse(text))
    .pipe(validatorOf({ ...parameters, additionalProperties: false })) as z.ZodType<Schema>;
}

/** Drops every field that the schema does not declare. */
export function outputValidator(response: Schema): z.ZodType {
  return validatorOf(response, { removeAdditional: "all" });
}

let metaValidator: Ajv2020 | undefined;

/** Throws if this is not JSON Schema, or could not be used. */
export function requireJsonSchema(schema: Schema): void {
  metaValidator ??= new Ajv2020({ allowUnionTypes: true });
  if (!metaValidator.validateSchema(schema)) {
    const { path, message } = issueOf(metaValidator.errors);
    throw new Error(`${path.join(".")} ${message}`);
  }
  validatorOf(schema, { strictRequired: true });
}
