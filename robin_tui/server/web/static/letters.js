// The size of the letters, and so of the window in cells. See robin_tui/widgets/breakpoints.py.

const ROOMY = { columns: 120, rows: 36 };
const SMALLEST = { columns: 80, rows: 24 };
const NARROW = { columns: 44, rows: 30 };
const LARGEST_PX = 20;
const READABLE_PX = 13;
const CELL = { width: 0.6, height: 1.32 }; // About Roboto Mono's, in font sizes.

// Room for faces and the log if the letters stay readable; or else the largest letters that play.
export function fit(terminal, width, height) {
  const guess = ({ columns, rows }) =>
    Math.min(LARGEST_PX, width / columns / CELL.width, height / rows / CELL.height);
  let layouts = [ROOMY, SMALLEST].filter((layout) => guess(layout) >= READABLE_PX).slice(0, 1);
  if (layouts.length === 0) layouts = [SMALLEST, NARROW];

  // The terminal rounds a cell to the screen's own pixels, so only a trial tells what fits.
  let size = Math.ceil(Math.max(...layouts.map(guess)));
  let columns, rows;
  do {
    terminal.options.fontSize = Math.max(size, 1);
    const cell = cellOf(terminal);
    columns = Math.floor(width / cell.width);
    rows = Math.floor(height / cell.height);
    size -= 1;
  } while (size > 0 && !layouts.some((least) => columns >= least.columns && rows >= least.rows));
  if (columns > 0 && rows > 0) terminal.resize(columns, rows); // A hidden tab has no size.
}

// The size of a cell, and the corner of the first.
export function cellOf(terminal) {
  const box = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  return { x: box.x, y: box.y, width: box.width / terminal.cols, height: box.height / terminal.rows };
}
