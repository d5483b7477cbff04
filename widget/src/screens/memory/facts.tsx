import {
  type AskshelfError,
  getFacts,
  isAskshelfError,
  type ProfileFact,
  removeFact,
} from "@askshelf/sdk";
import type { JSX } from "preact";
import type { ScreenProps } from "../contract.ts";
import { Note, Problem, useLayoutEffect, useState } from "../kit.ts";
import type { MemoryStrings } from "./strings.ts";

export function Facts(props: ScreenProps<MemoryStrings> & { onRemoved(): void }): JSX.Element {
  const { client, strings, locale, attempt, describe, onRemoved } = props;
  const [facts, setFacts] = useState<ProfileFact[]>();
  const [error, setError] = useState<AskshelfError>();
  const [status, setStatus] = useState("");

  function load(): void {
    setError(undefined);
    getFacts(client).then(setFacts, setError);
  }
  useLayoutEffect(load, []);

  async function remove(id: string): Promise<void> {
    setStatus("");
    const left = await removeFact(client, id).catch((error) => {
      // Removed already, perhaps in another tab.
      if (isAskshelfError(error, "not_found")) return getFacts(client);
      throw error;
    });
    setFacts(left);
    setStatus(strings.factRemoved);
    onRemoved();
  }

  if (error) {
    const text = error.code === "profile_damaged" ? strings.factsDamaged : describe(error);
    return (
      <div role="alert">
        <Problem text={text} retry={load} />
      </div>
    );
  }
  if (!facts) return <Note>{strings.loading}</Note>;
  return (
    <>
      <p>{facts.length ? strings.memoryIntro : strings.noFacts}</p>
      {facts.length > 0 && (
        <ul>
          {facts.map(({ id, kind, subject, quote, saidAt }) => {
            const name = [strings[`${kind}Fact`], subject].filter(Boolean).join(" · ");
            return (
              <li key={id}>
                <b>{name}</b>
                <q>{quote}</q>
                <time dateTime={saidAt}>
                  {new Date(saidAt).toLocaleDateString(locale, { dateStyle: "medium" })}
                </time>
                <button
                  type="button"
                  class="button"
                  aria-label={`${strings.removeFact}: ${name}`}
                  // The next fact may move under the second half of a double click.
                  onClick={({ detail: clicks }) => clicks < 2 && attempt(remove(id))}
                >
                  {strings.removeFact}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <span class="visually-hidden" role="status">
        {status}
      </span>
    </>
  );
}
