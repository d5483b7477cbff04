// Stands in for a real shop's sign-in: the page asks its backend for an identity, and hands it to the chat.
const dialog = document.querySelector(".sign-in");
const { shopId, failure } = dialog.dataset;
const CUSTOMER = `demo-customer@${shopId}`;
const BROWSER = "demo-browser";
const ASKS_TO_SIGN_IN = /\b(sign|log)(ged|ed|ging|ing)?[ -]in\b|登录/i;

let lastQuestion;
/** Asked again after the sign-in. */
let unanswered;
let hasDeclined = false;

window.askshelf ??= [];

async function fetchIdentity() {
  const customer = localStorage.getItem(CUSTOMER);
  if (!customer) return null;
  if (!localStorage.getItem(BROWSER)) {
    localStorage.setItem(BROWSER, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
  const response = await fetch(`/demo/api/${shopId}/identity`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ customer, browser: localStorage.getItem(BROWSER) }),
  });
  if (!response.ok) throw new Error(`No identity: ${response.status}`);
  return response.text();
}

function show() {
  const customer = localStorage.getItem(CUSTOMER);
  const name = [...dialog.querySelectorAll(".customer")].find(({ value }) => value === customer);
  document.querySelector("[data-name]").textContent = name?.firstChild.textContent;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = part.dataset.when !== (name ? "in" : "out");
  }
}

function offerSignIn(question) {
  unanswered = question;
  dialog.returnValue = "";
  dialog.showModal();
}

async function signIn(customer) {
  localStorage.setItem(CUSTOMER, customer);
  try {
    await fetchIdentity();
    show();
    if (!unanswered) return void window.askshelf.push(["identify", fetchIdentity]);
    const chat = document.querySelector("askshelf-chat");
    await chat.identify(fetchIdentity);
    chat.send(unanswered);
  } catch {
    signOut();
    alert(failure);
  }
}

function signOut() {
  localStorage.removeItem(CUSTOMER);
  window.askshelf.push(["identify", null]);
  show();
}

dialog.addEventListener("close", () => {
  if (dialog.returnValue) signIn(dialog.returnValue);
  else hasDeclined ||= Boolean(unanswered);
});
document.querySelector("[data-sign-in]").addEventListener("click", () => offerSignIn());
document.querySelector("[data-sign-out]").addEventListener("click", signOut);
window.addEventListener("storage", show);

// A newcomer whom the adviser asks to sign in can do so on the spot.
document.addEventListener("askshelf:message", ({ detail: { message } }) => {
  if (message.role === "shopper") lastQuestion = message.text;
  const isAsked = message.role === "assistant" && ASKS_TO_SIGN_IN.test(message.text);
  if (isAsked && !hasDeclined && !localStorage.getItem(CUSTOMER)) offerSignIn(lastQuestion);
});

show();
if (localStorage.getItem(CUSTOMER)) window.askshelf.push(["identify", fetchIdentity]);
