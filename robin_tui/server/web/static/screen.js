// The full screen: a terminal that fills the page, and leaves the browser its own keys.
import { fit } from "./letters.js";
import { followPointer } from "./pointer.js";
import { copy, setTitle } from "./tab.js";
import { TextBox } from "./text_box.js";
import { takeTerminal } from "./xterm.js";

const SET_CLIPBOARD = 52;
const LABEL = "Robin's full screen, which a screen reader cannot read. Shift+Tab leads to plain mode.";
const READERS_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta", "Insert", "CapsLock"];
const EDITING_KEYS = ["u", "ArrowLeft", "ArrowRight", "Backspace", "Delete"]; // With Ctrl.

const screen = document.getElementById("screen");
const area = document.getElementById("terminal");

export class ScreenView {
  constructor(link, startTheirTerminal) {
    const type = (text) => link.send("stdin", text);
    screen.hidden = false;
    area.dataset.fontSize = 16;
    this.terminal = takeTerminal(startTheirTerminal);
    this.touch = matchMedia("(pointer: coarse)").matches;
    this.textBox = new TextBox(this.terminal, type);
    this.typing = false;

    const { terminal } = this;
    terminal.textarea.inputMode = "none";
    terminal.textarea.setAttribute("aria-label", LABEL);
    terminal.onData(type);
    terminal.onTitleChange(setTitle);
    terminal.onResize(({ cols, rows }) => link.sendSize({ width: cols, height: rows }));
    terminal.attachCustomKeyEventHandler((event) => !this.isBrowsers(event));
    terminal.parser.registerOscHandler(SET_CLIPBOARD, (order) => {
      copy(fromBase64(order.split(";")[1]));
      return true;
    });
    followPointer(terminal, area, (report) => {
      this.textBox.catchUp();
      type(report);
    });

    this.fit();
    addEventListener("resize", () => this.fit());
    screen.addEventListener("focusout", () => setTimeout(() => this.fit()));
    document.addEventListener("keydown", (event) => this.takeStrayKey(event));
  }

  // Some browsers shrink the page for their keyboard, and that is no reason for smaller letters.
  fit() {
    const { clientWidth, clientHeight } = document.documentElement;
    const room = `${clientWidth} ${clientHeight} ${devicePixelRatio}`;
    if (room !== this.room && !(this.textBox.inUse && clientWidth === this.width)) {
      this.room = room;
      this.width = clientWidth;
      screen.style.height = `${clientHeight}px`;
      fit(this.terminal, clientWidth, clientHeight);
    }
    this.textBox.place();
  }

  isBrowsers(event) {
    if (event.type !== "keydown") return false; // AltGr and Option type by a keypress.
    if (event.ctrlKey && !event.altKey && !event.shiftKey) {
      return !(event.key === "q" || (this.typing && EDITING_KEYS.includes(event.key)));
    }
    const isBackTab = event.key === "Tab" && event.shiftKey;
    return event.ctrlKey || event.altKey || event.metaKey || isBackTab || /^F\d+$/.test(event.key);
  }

  // The focus starts on nothing, so that a screen reader begins at the way to plain mode.
  takeStrayKey(event) {
    if (event.target !== document.body || READERS_KEYS.includes(event.key)) return;
    this.terminal.focus();
    const isLeft = this.terminal.textarea.dispatchEvent(new KeyboardEvent("keydown", event));
    if (!isLeft) event.preventDefault();
  }

  query() {
    return { width: this.terminal.cols, height: this.terminal.rows, touch: this.touch };
  }

  restart() {
    this.terminal.reset();
    this.showBox(null);
  }

  show(bytes) {
    this.terminal.write(bytes);
  }

  showBox(box) {
    this.typing = box !== null;
    if (this.touch) this.textBox.show(box);
  }
}

function fromBase64(text) {
  return new TextDecoder().decode(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
}
