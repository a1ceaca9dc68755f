// The browser's tab: its title and icon, downloads, and the clipboard.

const DONE_MS = 2000;

const done = document.getElementById("done");
const copying = document.getElementById("copying");
const copied = document.getElementById("copied");

export function setTitle(title) {
  document.title = title;
  const icon = title.startsWith("Your turn") ? "turn" : "icon";
  document.querySelector("link[rel=icon]").href = `/static/${icon}.svg`;
}

export function download(game) {
  Object.assign(document.createElement("a"), { href: `/export/${game}`, download: "" }).click();
}

// Some browsers copy only during a click, and this text has come from the server since.
export function copy(text) {
  if (putOnClipboard(text)) {
    done.textContent = "Copied";
    setTimeout(() => (done.textContent = ""), DONE_MS);
  } else {
    copied.value = text;
    copying.showModal();
    copied.select();
  }
}

// navigator.clipboard is offered only over HTTPS. This way works everywhere.
function putOnClipboard(text) {
  const give = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("copy", give, true);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", give, true);
  return isCopied;
}

document.getElementById("copy").addEventListener("click", () => {
  copied.select();
  putOnClipboard(copied.value);
  copying.close();
});
