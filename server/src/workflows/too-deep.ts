import { Lexer, Parser } from "yaml";

export const MOST_LEVELS = 32;

/**
 * The offset at which YAML nests too deeply to be read, if it does. The library recurses, and a stack
 * that runs out while V8 compiles a regular expression ends the whole process.
 */
export function offsetTooDeep(yaml: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(yaml)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MOST_LEVELS) return parser.offset;
  }
}
