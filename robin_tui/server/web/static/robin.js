// The page: the full screen or plain mode, on a link to the server.
import { Link } from "./link.js";
import { PlainView } from "./plain.js";
import { ScreenView } from "./screen.js";

const PLAIN = "robin-plain";
const isPlain = localStorage.getItem(PLAIN) !== null;
const startTheirTerminal = window.onload;

document.getElementById("again").addEventListener("click", () => location.reload());
document.getElementById("to-plain").hidden = isPlain;
document.getElementById("to-plain").addEventListener("click", () => {
  localStorage.setItem(PLAIN, "yes");
  location.reload();
});
document.getElementById("to-screen").addEventListener("click", () => {
  localStorage.removeItem(PLAIN);
  location.reload();
});

window.onload = async () => {
  // The terminal measures its letters as it starts, so it must wait for their font.
  await document.fonts.load("16px 'Roboto Mono'").catch(() => {});
  const link = new Link();
  link.open(isPlain ? new PlainView(link) : new ScreenView(link, startTheirTerminal));
};
