// A button with `data-ask` opens the adviser, and sends the attribute's value if it has one.
for (const button of document.querySelectorAll("[data-ask]")) {
  button.addEventListener("click", () => {
    const chat = document.querySelector("askshelf-chat");
    // The widget's script is async, so it may not have arrived.
    if (!chat?.open) {
      alert(document.body.dataset.adviserMissing);
      return;
    }
    chat.open();
    if (button.dataset.ask) chat.send(button.dataset.ask);
  });
}
