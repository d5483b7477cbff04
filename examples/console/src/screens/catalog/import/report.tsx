import type { ImportReport } from "@askshelf/sdk/staff";
import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { Badge, formatNumber, Notice } from "../../../kit/index.ts";
import { t as catalog } from "../strings.ts";
import { t } from "./strings.ts";

const CHANGES = ["added", "changed", "removed", "unchanged"] as const;
const FEW_WARNINGS = 5;

export function Report({ report }: { report: ImportReport }): VNode {
  const { warnings, privateColumns } = report;
  return (
    <>
      <p>{t.summary(report)}</p>
      <dl class="import-counts">
        {CHANGES.map((change) => (
          <div key={change}>
            <dt>{catalog[change]}</dt>
            <dd>{formatNumber(report[change])}</dd>
          </div>
        ))}
      </dl>
      {warnings.length > 0 && (
        <Notice tone="warning">
          <details open={warnings.length <= FEW_WARNINGS}>
            <summary>{t.warnings(warnings.length)}</summary>
            <ul class="import-warnings">
              {warnings.map(({ line, message }) => (
                <li key={`${line} ${message}`}>
                  {line !== null && t.line(line)}
                  {message}
                </li>
              ))}
            </ul>
          </details>
        </Notice>
      )}
      {privateColumns.length > 0 && (
        <div class="stack tight">
          <h3>{t.privateColumns}</h3>
          <div class="row">
            {privateColumns.map((column) => (
              <Badge key={column}>
                <Lock aria-hidden="true" />
                {column}
              </Badge>
            ))}
          </div>
          <small>{t.privateHint}</small>
        </div>
      )}
    </>
  );
}
