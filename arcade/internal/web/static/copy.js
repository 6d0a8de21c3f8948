// A browser gives the clipboard to secure pages only, and an arcade may well be on plain HTTP.
function copyBySelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "offstage" });
  const focused = document.activeElement;
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const text = button.dataset.copy === "link" ? location.href : button.previousElementSibling.textContent;
    button.textContent = (await copy(text)) ? document.body.dataset.copied : document.body.dataset.notCopied;
    setTimeout(() => (button.textContent = label), 2000);
  });
}
