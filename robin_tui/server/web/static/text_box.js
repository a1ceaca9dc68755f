// On a touch screen, a real input lies over the text field that has the focus. So the phone's
// keyboard comes up for that alone, and pasting and correcting work as they do on any page.
import { cellOf } from "./letters.js";

const SELECT_ALL = "\x1b[H\x1b[1;2F";
const RUB_OUT = "\x7f";
const KEYS = { Enter: "\r", Escape: "\x1b", Tab: "\t", ArrowUp: "\x1b[A", ArrowDown: "\x1b[B" };
const ROWS_BELOW = 2; // These stay in sight too: under the chat, they are its buttons.

const screen = document.getElementById("screen");
const input = document.getElementById("box");

export class TextBox {
  constructor(terminal, type) {
    this.terminal = terminal;
    this.box = null;
    this.ahead = false; // It has text that the server may not have caught up with.
    input.addEventListener("input", () => {
      this.ahead = true;
      type(SELECT_ALL + (input.value ? `\x1b[200~${input.value}\x1b[201~` : RUB_OUT));
    });
    input.addEventListener("keydown", (event) => {
      if (event.key in KEYS && !event.isComposing) {
        event.preventDefault();
        this.ahead = false;
        type(KEYS[event.key]);
      }
    });
    for (const kind of ["focus", "blur"]) input.addEventListener(kind, () => this.place());
    for (const kind of ["resize", "scroll"]) visualViewport.addEventListener(kind, () => this.place());
  }

  get inUse() {
    return document.activeElement === input;
  }

  // A tap on Send may empty the field, as Enter does.
  catchUp() {
    this.ahead = false;
  }

  show(box) {
    const isAnother = box?.id !== this.box?.id;
    this.box = box;
    input.hidden = !box;
    if (box) {
      Object.assign(input, { maxLength: box.length, placeholder: box.placeholder });
      Object.assign(input.style, { color: box.ink, background: box.ground });
      input.setAttribute("aria-label", box.placeholder || "Text");
      if (isAnother) this.ahead = false;
      if (!this.ahead && input.value !== box.text) input.value = box.text;
    }
    this.place();
    if (box && isAnother) input.focus({ preventScroll: true });
    if (!box) input.blur();
  }

  // The whole screen slides up as far as the keyboard would cover the box.
  place() {
    screen.style.top = "0";
    if (!this.box) return;
    const cell = cellOf(this.terminal);
    const corner = screen.getBoundingClientRect();
    const [x, y, width, height] = this.box.region;
    const top = cell.y - corner.y + y * cell.height;
    Object.assign(input.style, {
      left: `${cell.x - corner.x + x * cell.width}px`,
      top: `${top}px`,
      width: `${width * cell.width}px`,
      height: `${height * cell.height}px`,
    });
    const bottom = Math.min(top + (height + ROWS_BELOW) * cell.height, corner.height);
    const covered = bottom - (visualViewport.offsetTop + visualViewport.height);
    if (this.inUse && covered > 0) screen.style.top = `${-covered}px`;
  }
}
