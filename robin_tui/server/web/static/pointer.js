// Clicks, taps, the wheel and swipes, as a terminal reports them. A drag of the mouse selects text.
import { cellOf } from "./letters.js";

const REPORT_MOUSE = 1000;
const BUTTON = { left: 0, up: 64, down: 65, back: 66, on: 67 };
const CLICK_PX = 4;
const TAP_PX = 12;
const SIDEWAYS_PX = 60;
const ROWS_A_NOTCH = 2; // As far as Textual scrolls.

export function followPointer(terminal, area, type) {
  let press = null;
  let wheeled = 0;
  const notch = () => ROWS_A_NOTCH * cellOf(terminal).height;

  function report(button, { clientX, clientY }, ends = "M") {
    const cell = cellOf(terminal);
    const column = within(1 + Math.floor((clientX - cell.x) / cell.width), terminal.cols);
    const row = within(1 + Math.floor((clientY - cell.y) / cell.height), terminal.rows);
    type([...ends].map((end) => `\x1b[<${button};${column};${row}${end}`).join(""));
  }

  terminal.parser.registerCsiHandler({ prefix: "?", final: "h" }, ([mode]) => mode === REPORT_MOUSE);

  area.addEventListener("pointerdown", (event) => {
    const counts = event.isPrimary && event.button === 0; // A second finger means a pinch.
    press = counts ? { start: event, y: event.clientY, moved: false, scrolled: false } : null;
  });

  area.addEventListener("pointermove", (event) => {
    if (!press) return;
    const isMouse = event.pointerType === "mouse";
    const [across, down] = travel(press.start, event);
    press.moved ||= Math.hypot(across, down) > (isMouse ? CLICK_PX : TAP_PX);
    if (isMouse || Math.abs(across) > Math.abs(down)) return;
    while (Math.abs(event.clientY - press.y) >= notch()) {
      const way = Math.sign(event.clientY - press.y);
      report(way > 0 ? BUTTON.up : BUTTON.down, press.start);
      press.y += way * notch();
      press.scrolled = true;
    }
  });

  area.addEventListener("pointerup", (event) => {
    if (!press) return;
    const [across] = travel(press.start, event);
    if (!press.moved) {
      report(BUTTON.left, press.start, "Mm");
      // A double click plays. It selects nothing but a link.
      if (!terminal.getSelection().startsWith("http")) terminal.clearSelection();
    } else if (event.pointerType !== "mouse" && !press.scrolled && Math.abs(across) > SIDEWAYS_PX) {
      report(across > 0 ? BUTTON.back : BUTTON.on, press.start);
    }
    press = null;
  });

  // Or the browser would follow a tap with a click of its own, and move the focus.
  area.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  function turnWheel(event) {
    event.stopPropagation(); // The terminal would make arrow keys of it, and stop a zoom.
    if (event.ctrlKey) return;
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    wheeled += inPixels ? event.deltaY : Math.sign(event.deltaY) * notch();
    if (Math.abs(wheeled) >= notch()) {
      report(wheeled < 0 ? BUTTON.up : BUTTON.down, event);
      wheeled = 0;
    }
  }
  area.addEventListener("wheel", turnWheel, { capture: true, passive: true });
}

function travel(from, to) {
  return [to.clientX - from.clientX, to.clientY - from.clientY];
}

function within(number, most) {
  return Math.max(1, Math.min(number, most));
}
