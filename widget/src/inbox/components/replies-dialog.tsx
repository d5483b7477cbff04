import { type AskshelfError, type SavedReply, uuid } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fill } from "../text/format.ts";
import { Dialog } from "./dialog.tsx";
import { useDesk, useLoaded, useStrings } from "./hooks.ts";
import { Button, IconButton, Loading, Problem, SearchField } from "./parts.tsx";

export function RepliesDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const [query, setQuery] = useState("");
  const [edited, setEdited] = useState<SavedReply>();
  const { value, problem, reload } = useLoaded(() =>
    desk.client.call("GET /shops/:shop/replies", { shop: desk.shop.id }),
  );
  const id = desk.inbox.getSnapshot().open?.id ?? "";
  const found = value?.replies.filter(({ title, text }) =>
    `${title} ${text}`.toLowerCase().includes(query.trim().toLowerCase()),
  );

  function insert({ text }: SavedReply): void {
    desk.drafts.add(id, "reply", text);
    desk.show();
  }

  function stopEditing(): void {
    setEdited(undefined);
    reload();
  }

  if (edited) return <ReplyForm reply={edited} onDone={stopEditing} />;
  return (
    <Dialog title={t.savedReplies} focusAfter=".composer textarea">
      <SearchField label={t.findReply} value={query} onSearch={setQuery} />
      {problem ? <Problem code={problem} retry={reload} /> : !found && <Loading />}
      {found?.length === 0 && <p class="muted">{query ? t.noMatches : t.noReplies}</p>}
      <ul class="choices">
        {found?.map((reply) => (
          <li key={reply.id}>
            <button type="button" class="choice" onClick={() => insert(reply)}>
              <b class="clipped">{reply.title}</b>
              <span class="clipped muted">{reply.text}</span>
            </button>
            <IconButton
              icon="pen"
              label={fill(t.editNamed, reply.title)}
              onClick={() => setEdited(reply)}
            />
          </li>
        ))}
      </ul>
      <div class="dialog-actions">
        <Button
          onClick={() => setEdited({ id: uuid(), title: "", text: desk.drafts.of(id).reply })}
        >
          {t.newReply}
        </Button>
      </div>
    </Dialog>
  );
}

function ReplyForm({ reply, onDone }: { reply: SavedReply; onDone(): void }): JSX.Element {
  const { client, shop } = useDesk();
  const t = useStrings();
  const [title, setTitle] = useState(reply.title);
  const [text, setText] = useState(reply.text);
  const [problem, setProblem] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  const path = { shop: shop.id, replyId: reply.id };
  const isNew = !reply.title;
  const finish = (request: Promise<unknown>) =>
    request.then(onDone, ({ code }: AskshelfError) => setProblem(code));

  function save(event: Event): void {
    event.preventDefault();
    void finish(
      client.call("PUT /shops/:shop/replies/:replyId", { ...path, body: { title, text } }),
    );
  }

  function remove(): void {
    if (isDeleting) void finish(client.call("DELETE /shops/:shop/replies/:replyId", path));
    setDeleting(true);
  }

  return (
    <Dialog
      title={isNew ? t.newReply : fill(t.editNamed, reply.title)}
      focusAfter=".composer textarea"
    >
      <form onSubmit={save}>
        <label>
          {t.replyTitle}
          <input
            required
            maxLength={100}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value.trimStart())}
          />
        </label>
        <label>
          {t.replyText}
          <textarea
            required
            rows={5}
            maxLength={4000}
            value={text}
            onInput={(event) => setText(event.currentTarget.value.trimStart())}
          />
        </label>
        {problem && <Problem code={problem} />}
        <div class="dialog-actions">
          {!isNew && (
            <Button class="button danger" onClick={remove}>
              {isDeleting ? t.confirmDelete : t.delete}
            </Button>
          )}
          <Button onClick={onDone}>{t.cancel}</Button>
          <Button type="submit" class="button primary">
            {t.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
