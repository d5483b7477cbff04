/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The object in a model's answer, which may have a code fence or a sentence around it. */
export function objectIn(answer = ""): unknown {
  return parseJson(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
}
