// The socket, which is opened again whenever it has closed or fallen silent. See socket.py.
import { download, setTitle } from "./tab.js";

const LOOK_MS = 500;
const SILENCE_MS = 4000; // The server says something every two seconds.
const OPENING_MS = 10000;
const RETRY_MS = 1500;
const CLOSED = { normally: 1000, tooBig: 1009, restart: 1012 };
const DROPPED = "The connection has dropped.";
const TAB = Math.random().toString(36).slice(2);

const notice = document.getElementById("notice");
const words = document.getElementById("words");
const again = document.getElementById("again");

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Link {
  // The view has query(), restart(), show(bytes), and perhaps showBox(box).
  async open(view) {
    this.view = view;
    this.connect();
    while (!this.ended) {
      await pause(LOOK_MS);
      if (this.isLost()) await this.recover();
    }
  }

  // Returns whether it could. Nothing is played blind, behind a notice.
  send(kind, value) {
    const isUp = notice.hidden && this.socket.readyState === WebSocket.OPEN;
    if (isUp) this.socket.send(JSON.stringify([kind, value]));
    return isUp;
  }

  // Unlike a key, a size must not be lost behind a notice.
  sendSize(size) {
    this.size = size;
    this.send("resize", size);
  }

  connect() {
    this.listening?.abort();
    this.socket?.close();
    this.listening = new AbortController();
    this.lastWords = "";
    this.begun = false;
    this.dueBy = Date.now() + OPENING_MS;

    const table = location.pathname.startsWith("/t/") ? location.pathname.slice(2) : "";
    const query = new URLSearchParams({ tab: TAB, ...this.view.query() });
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${table}?${query}`);
    this.socket.binaryType = "arraybuffer";
    const { signal } = this.listening;
    this.socket.addEventListener("message", ({ data }) => this.hear(data), { signal });
    this.socket.addEventListener("close", ({ code }) => this.hearClose(code), { signal });
  }

  hear(data) {
    this.dueBy = Date.now() + SILENCE_MS;
    if (typeof data === "string") {
      const [kind, value] = JSON.parse(data);
      if (kind === "bye") this.lastWords = value;
      if (kind === "download") download(value);
      if (kind === "box") this.view.showBox?.(value);
    } else {
      if (!this.begun) this.begin();
      this.view.show(new Uint8Array(data));
    }
    if (this.begun && !notice.hidden) this.goOn();
  }

  begin() {
    this.begun = true;
    this.view.restart();
    history.replaceState(null, "", "/"); // From now on, the server knows where we are.
  }

  goOn() {
    notice.hidden = true;
    if (this.size) this.sendSize(this.size);
  }

  hearClose(code) {
    this.dueBy = Date.now() + LOOK_MS;
    this.restarting = code === CLOSED.restart;
    setTitle("Robin");
    if (code === CLOSED.normally) this.end(this.lastWords || "Goodbye.");
    else if (code === CLOSED.tooBig) this.end(this.lastWords || "That was too much to send at once.");
    else this.sayTrying();
  }

  end(text) {
    this.ended = true;
    this.say(text);
    again.hidden = false;
    again.focus();
  }

  sayTrying() {
    this.say(`${this.lastWords || DROPPED}\nTrying again…`);
  }

  say(text) {
    notice.hidden = false;
    if (words.textContent !== text) words.textContent = text;
  }

  isLost() {
    return !this.ended && Date.now() > this.dueBy;
  }

  // A socket is given up only if the server answers while it does not. It may merely be slow.
  async recover() {
    const status = await fetch("/", { method: "HEAD", signal: AbortSignal.timeout(SILENCE_MS) }).then(
      (response) => response.status,
      () => 503,
    );
    await pause(LOOK_MS);
    if (!this.isLost()) return;
    this.sayTrying();
    if (status >= 500) await pause(RETRY_MS);
    else if (status >= 400 || this.restarting) this.reload();
    else this.connect();
  }

  // To be told why we are refused, or to get the page of a newer release.
  reload() {
    this.ended = true;
    location.reload();
  }
}
