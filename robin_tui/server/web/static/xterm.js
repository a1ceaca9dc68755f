// Every use of the private parts of textual-serve's script. Read this again before raising its bound.

// That script holds the only copy of xterm.js that comes as a Python dependency, and hands out no
// terminal. So this catches the one that it makes, and leaves its socket and its sizing unused.
export function takeTerminal(startTheirTerminal) {
  let theirs;
  Object.defineProperty(Object.prototype, "fitAddon", {
    configurable: true,
    set(addon) {
      delete Object.prototype.fitAddon;
      theirs = Object.assign(this, { fitAddon: addon, fit() {}, connect() {} });
    },
  });
  startTheirTerminal();
  theirs.socket = { send() {} };
  theirs.weblinksAddon.dispose(); // Selecting a link would also open it.
  return theirs.terminal;
}
