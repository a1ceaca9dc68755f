// Plain mode: what Robin says is a log, and what it asks is the label of a box.
import { setTitle } from "./tab.js";

const KEPT_LINES = 1000;
const USUAL_LABEL = "Your answer";
const BELL = "\x07";

const log = document.getElementById("log");
const form = document.getElementById("answer");
const line = document.getElementById("line");

export class PlainView {
  constructor(link) {
    document.getElementById("plain").hidden = false;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!link.send("stdin", `${line.value}\n`)) return;
      add(`> ${line.value}`, "typed");
      line.value = "";
      line.focus();
      setTitle("Robin");
    });
    document.addEventListener("visibilitychange", () => setTitle("Robin"));
  }

  query() {
    return { plain: true };
  }

  restart() {
    line.focus();
  }

  // The server sends whole lines, and then perhaps a prompt, which has no end of line.
  show(bytes) {
    const text = new TextDecoder().decode(bytes);
    if (text.includes(BELL) && document.hidden) setTitle("Your turn! Robin");
    const lines = text.replaceAll(BELL, "").split("\r\n");
    const said = lines.map((each) => each.replace(/^(> )+|(^| )> $/g, "").trim());
    for (const each of said) if (each) add(each);
    if (lines.at(-1)) line.labels[0].textContent = said.at(-1) || USUAL_LABEL;
  }
}

function add(text, className = "") {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < log.clientHeight / 2;
  log.append(Object.assign(document.createElement("p"), { textContent: text, className }));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild.remove();
  if (isAtEnd || className) log.scrollTop = log.scrollHeight;
}
