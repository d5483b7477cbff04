// The full-page chat: the sign-in form, or the inline widget on the session that the form stored.
import type { Identity } from "@askshelf/protocol";
import { createClient, isAskshelfError, signIn, signOut } from "@askshelf/sdk";
import { applyShopColor } from "../../../../widget/src/chat/shop-color.ts";
import { find } from "./dom.ts";
import { hideForm, onSignIn, type Problem, showForm } from "./form.ts";
import "./chat.css";

const CHECK_EVERY_MS = 60_000;

const { shop = "", color, avatar } = document.body.dataset;
const server = new URL("..", location.href).href.replace(/\/$/, "");
const client = createClient({ server, shop });
const [who, signOutButton, chat] = [find("#who"), find("#sign-out"), find("#chat")];

/** The token that the widget is showing. */
let shown: string | undefined;

/** Shows the chat for as long as the stored token is an account's. */
async function check(): Promise<void> {
  const { token } = client.session.read();
  if (shown && token !== shown) closeChat("ended");
  if (!token) return showForm();
  try {
    const headers = { authorization: `Bearer ${token}` };
    const { identity } = await client.callWithoutToken<{ identity: Identity | null }>("/token", {
      headers,
    });
    if (client.session.read().token !== token) return;
    if (identity) openChat(token, identity);
    else showForm();
  } catch (error) {
    if (client.session.read().token !== token) return;
    if (isAskshelfError(error, "unauthorized")) {
      closeChat("ended");
      await signOut(client);
    } else if (!shown) showForm("unreachable");
  }
}

function openChat(token: string, { claims, subject }: Identity): void {
  if (shown) return;
  shown = token;
  hideForm();
  forgetTabMemory();
  who.textContent = String(claims.name ?? subject);
  const widget = document.createElement("askshelf-chat");
  for (const [name, value] of Object.entries({ server, shop, mode: "inline" })) {
    widget.setAttribute(name, value);
  }
  chat.replaceChildren(widget);
  for (const part of [who, signOutButton, chat]) part.hidden = false;
}

function closeChat(why?: Problem): void {
  shown = undefined;
  chat.replaceChildren();
  forgetTabMemory();
  who.textContent = "";
  for (const part of [who, signOutButton, chat]) part.hidden = true;
  showForm(why);
}

/**
 * The widget keeps a draft and its conversation in the tab,
 * and cannot tell one account from the next.
 */
function forgetTabMemory(): void {
  try {
    for (const name of Object.keys(sessionStorage)) {
      if (name.startsWith(client.session.key)) sessionStorage.removeItem(name);
    }
  } catch {
    // Where storage throws, there is nothing to forget.
  }
}

applyShopColor(document.body, color);
if (avatar) find("#mark").replaceChildren(Object.assign(new Image(), { src: avatar, alt: "" }));

onSignIn(async (username, password) => {
  await signIn(client, username, password);
  await check();
});
signOutButton.addEventListener("click", () => {
  closeChat();
  void signOut(client);
});

addEventListener("storage", check);
for (const type of ["visibilitychange", "askshelf:message", "askshelf:error", "askshelf:erase"]) {
  document.addEventListener(type, check);
}
setInterval(() => document.hidden || check(), CHECK_EVERY_MS);
void check();
