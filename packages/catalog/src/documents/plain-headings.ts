const LABELLED_QUESTION = /^(?:\*\*)?(?:Q\d*|Question|[问問][题題]?)\s*[:：.]/i;
const QUESTION = /[?？](?:\*\*)?$/;
const NUMBERED_IN_CHINESE = /^(?:[一二三四五六七八九十]+、|【[^】]+】$)/;
const SENTENCE_OR_LIST = /[.,;!。，；！|]$|^(?:[-*+>|=<]|\d+[.)] )|[:：|]./;

/**
 * Makes Markdown headings of questions and, in text that has no headings, of lines that act as one.
 */
export function markHeadings(text: string, isPlainText: boolean): string {
  const lines = text.split("\n");
  return lines
    .map((written, index) => {
      const line = written.trim();
      const next = lines[index + 1]?.trim();
      const hasTextBelow = next || lines[index + 2]?.trim();
      if (
        !line ||
        line.length > 150 ||
        /^[#<]/.test(line) ||
        !hasTextBelow ||
        /^(?:=+|-+)$/.test(next ?? "")
      )
        return written;
      const startsBlock = !lines[index - 1]?.trim();
      const isQuestion =
        LABELLED_QUESTION.test(line) ||
        (startsBlock && QUESTION.test(line) && !/^[-+>|]|^\* /.test(line));
      if (isQuestion) return `### ${line}`;
      if (!isPlainText) return written;
      const isLabel = startsBlock && line.length <= 50 && !SENTENCE_OR_LIST.test(line);
      if (!isLabel && !(NUMBERED_IN_CHINESE.test(line) && line.length <= 30)) return written;
      return `${index === 0 && !next ? "#" : "##"} ${line}`;
    })
    .join("\n");
}
