/** Puts the value in the place of a string's `{}`. */
export function fill(template: string, value: string | number): string {
  return template.split("{}").join(`${value}`);
}
