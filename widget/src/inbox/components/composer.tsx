import type { ConversationDetails } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { isComposing } from "../model/shortcuts.ts";
import { describeProblem, fill } from "../text/format.ts";
import { useDesk, useStrings, useValue } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Button, IconButton } from "./parts.tsx";
import { Attached, ReplyTools } from "./reply-tools.tsx";

/** The protocol's limit, in code points. Importing it would bring zod along. */
const MAX_MESSAGE_LENGTH = 4000;

interface Props {
  details: ConversationDetails;
  canSuggest: boolean;
}

export function Composer({ details, canSuggest }: Props): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { inbox, drafts } = desk;
  const { id } = details;
  useValue(drafts.byConversation);
  const { kind, products, suggested, [kind]: text } = drafts.of(id);
  const isReply = kind === "reply";
  const colleague = desk.colleagueOn(details);
  const excess = [...text].length - MAX_MESSAGE_LENGTH;
  const mayWrite = excess <= 0 && !(isReply && colleague);
  const canSend = mayWrite && (/\S/.test(text) || (isReply && products.length > 0));

  function hint(): string | undefined {
    if (excess > 0) return fill(t.tooLong, excess);
    if (!isReply) return undefined;
    if (colleague) return fill(t.notYours, colleague.name);
    if (suggested) return t.suggested;
    return details.state === "ai" ? t.stopsAi : undefined;
  }

  function send(): void {
    // A second Enter can come before the redraw that follows the first.
    if (!canSend || drafts.of(id)[kind] !== text || drafts.of(id).products !== products) return;
    const productIds = products.map((product) => product.id);
    void (isReply ? inbox.reply(text.trim(), productIds) : inbox.note(text.trim()));
    drafts.change(id, isReply ? { reply: "", products: [], suggested: false } : { note: "" });
    desk.problem.value = undefined;
    desk.app.focus(".composer textarea");
  }

  function onInput({ currentTarget: { value } }: JSX.TargetedEvent<HTMLTextAreaElement>): void {
    drafts.change(id, { [kind]: value });
    if (isReply && value && !colleague) inbox.typing();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Enter" && !event.shiftKey) send();
    else if (event.key === "/" && isReply && !text) desk.show("replies");
    else return;
    event.preventDefault();
  }

  return (
    <div class="composer" data-kind={kind}>
      <ActionProblem details={details} />
      <div class="box">
        <div class="kinds">
          {(["reply", "note"] as const).map((one) => (
            <button
              type="button"
              aria-pressed={one === kind}
              onClick={() => {
                drafts.change(id, { kind: one });
                desk.app.focus(".composer textarea");
              }}
            >
              {one === "note" && <Icon name="lock" />}
              {t[one]}
            </button>
          ))}
        </div>
        <div class="grows" data-text={text}>
          <textarea
            name="message"
            rows={2}
            enterkeyhint="send"
            aria-label={t[kind]}
            aria-describedby="composer-hint"
            placeholder={isReply ? t.replyPlaceholder : t.notePlaceholder}
            value={text}
            onInput={onInput}
            onKeyDown={onKeyDown}
          />
        </div>
        {isReply && <Attached id={id} />}
        <p id="composer-hint" class={mayWrite ? "hint" : "hint blocking"}>
          {hint()}
        </p>
        <div class="tools">
          {isReply && <ReplyTools id={id} canSuggest={canSuggest} />}
          <span class="spacer" />
          <Button class="button primary" aria-disabled={!canSend} onClick={send}>
            {isReply ? t.send : t.addNote}
          </Button>
        </div>
      </div>
    </div>
  );
}

function ActionProblem({ details }: { details: ConversationDetails }): JSX.Element | null {
  const desk = useDesk();
  const t = useStrings();
  const code = useValue(desk.problem);
  if (!code) return null;
  const holder = desk.colleagueOn(details)?.name ?? t.aColleague;
  const dismiss = (): void => {
    desk.problem.value = undefined;
  };
  return (
    <div class="problem" role="alert">
      <span>
        {code === "held_by_colleague" ? fill(t.lostRace, holder) : describeProblem(code, t)}
      </span>
      <IconButton icon="close" label={t.dismiss} onClick={dismiss} />
    </div>
  );
}
