// The button under each entry for `mistakes`. Where the clipboard is refused, the text stays selected.
for (const button of document.querySelectorAll("button[data-copied]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const entry = button.previousElementSibling;
    getSelection().selectAllChildren(entry);
    navigator.clipboard?.writeText(entry.textContent)
      .then(() => button.textContent = button.dataset.copied, () => {});
  });
}
