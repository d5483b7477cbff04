/** For an excerpt. It is cut short, so a link may lack its end. */
export function withoutMarkdown(text: string): string {
  return text.replace(/\]\([^)]*\)?|(?<!\\)[[*]|\\(?=\W)|^(?:#+ |>|- )/gm, "");
}
