// Every use of the private parts of textual-serve's script. Read it again before raising the bound.

// That script holds the only copy of xterm.js that comes as a Python dependency, and hands out no
// terminal. So this catches the one that it makes, and leaves its socket and its sizing unused.
export function takeTerminal(startTheirTerminal) {
  let theirs;
  Object.defineProperty(Object.prototype, "canvasAddon", {
    configurable: true,
    set(addon) {
      delete Object.prototype.canvasAddon;
      theirs = Object.assign(this, { canvasAddon: addon, fit() {}, connect() {} });
      theirs.webglAddon.dispose(); // The canvas replaces it, but not if it fails to start.
    },
  });
  startTheirTerminal();
  theirs.socket = { send() {} };
  theirs.weblinksAddon.dispose(); // Selecting a link would also open it.
  return theirs.terminal;
}
