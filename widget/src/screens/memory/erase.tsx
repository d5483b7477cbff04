import { eraseData } from "@askshelf/sdk";
import type { JSX } from "preact";
import type { ScreenProps } from "../contract.ts";
import { Button, useState } from "../kit.ts";
import type { MemoryStrings } from "./strings.ts";

export function Erase(props: ScreenProps<MemoryStrings> & { cancel(): void }): JSX.Element {
  const { chat, strings, attempt, tell, emit, close, cancel } = props;
  const [isBusy, setBusy] = useState(false);

  async function erase(): Promise<void> {
    await eraseData(chat);
    close();
    tell(strings.erased);
    emit("erase");
  }

  function onClick({ detail: clicks }: MouseEvent): void {
    // The second half of a double click is no confirmation.
    if (isBusy || clicks > 1) return;
    setBusy(true);
    void attempt(erase()).then(() => setBusy(false));
  }

  return (
    <>
      <p>{strings.eraseWarning}</p>
      <div class="choices">
        <Button label={strings.keepData} onClick={cancel} />
        <button type="button" class="button danger" aria-disabled={isBusy} onClick={onClick}>
          {strings.confirmErase}
        </button>
      </div>
    </>
  );
}
