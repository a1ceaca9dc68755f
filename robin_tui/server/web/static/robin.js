// What Robin adds to textual-serve's terminal: its size, the tab's title, and coming back.
"use strict";

const RETRY_MS = 2000;
const CELL = { width: 0.6, height: 1.35 }; // Roboto Mono's, in font sizes.
const TITLE = /\x1b\]2;([^\x07]*)\x07/g;
const DOWNLOAD = /\x1b\]7700;([0-9a-z]+)\x07/g;
const CLOSED = { normally: 1000, tooBig: 1009 };

const terminal = document.getElementById("terminal");
const notice = document.getElementById("notice");
const again = document.getElementById("again");

// Room for the faces and the log if the letters stay readable; else for the smallest screen.
function fontSize() {
  const fitting = (columns, rows) =>
    Math.floor(Math.min(innerWidth / (columns + 2) / CELL.width, innerHeight / rows / CELL.height));
  const roomy = fitting(120, 36);
  return roomy >= 12 ? Math.min(roomy, 20) : Math.max(6, Math.min(fitting(80, 24), 20));
}

function setTitle(title) {
  document.title = title;
  const icon = title.startsWith("Your turn") ? "turn" : "icon";
  document.querySelector("link[rel=icon]").href = `/static/${icon}.svg`;
}

function say(words) {
  document.getElementById("words").textContent = words;
  notice.hidden = false;
  setTitle("Robin");
}

function reloadWhenBack() {
  const retry = () => setTimeout(reloadWhenBack, RETRY_MS);
  fetch("/", { method: "HEAD" }).then((got) => (got.status < 500 ? location.reload() : retry()), retry);
}

// The terminal keeps its socket to itself, so this is the way to hear what it hears.
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    const decoder = new TextDecoder();
    let lastWords = "";
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string") {
        lastWords = JSON.parse(data)[1];
        return;
      }
      if (!notice.hidden) {
        notice.hidden = true;
        terminal.querySelector("textarea").focus();
        history.replaceState(null, "", "/"); // From now on, the server knows where we are.
      }
      const text = decoder.decode(data);
      for (const [, title] of text.matchAll(TITLE)) setTitle(title);
      for (const [, game] of text.matchAll(DOWNLOAD)) {
        Object.assign(document.createElement("a"), { href: `/export/${game}`, download: "" }).click();
      }
    });
    this.addEventListener("close", ({ code }) => {
      if (code === CLOSED.normally || code === CLOSED.tooBig) {
        say(lastWords || (code === CLOSED.tooBig ? "That was too much to send at once." : "Goodbye."));
        again.hidden = false;
        again.focus();
      } else {
        say(`${lastWords || "The connection has dropped."}\nTrying again…`);
        setTimeout(reloadWhenBack, RETRY_MS);
      }
    });
  }
};

// Browsers offer their clipboard only to HTTPS and to this machine. Elsewhere, copy the old way.
const clipboard = {
  async writeText(text) {
    const give = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener("copy", give, true);
    document.execCommand("copy");
    document.removeEventListener("copy", give, true);
  },
};
if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: clipboard });

again.addEventListener("click", () => location.reload());

// The terminal measures its letters once, so it must wait for their font.
const startTerminal = window.onload;
window.onload = async () => {
  const table = location.pathname.startsWith("/t/") ? location.pathname.slice(2) : "";
  terminal.dataset.sessionWebsocketUrl = `${location.origin.replace("http", "ws")}/ws${table}`;
  terminal.dataset.fontSize = fontSize();
  await document.fonts.load("16px 'Roboto Mono'").catch(() => {});
  startTerminal();
};
