"""The most that a pack or a ballad may hold. docs/packs.md states the same figures."""

FILE_BYTES = 1_000_000
UNZIPPED_BYTES = 5_000_000
"""Of a workbook's parts together, and of the text in its cells."""
WORKBOOK_CELLS = 500_000
"""From A1 to the last cell that holds something, in all sheets together."""
TOML_DEPTH = 8
"""Parts of one dotted key, and brackets within brackets. Layouts need five."""
TOML_ITEMS = 20_000
"""Values, lists, tables and parts of keys. The fullest layouts have under 7,000."""
TOML_WORD = 100
"""Characters of a key or a number, outside quotation marks."""
CARDS = 1_000
NAME_LENGTH = 32
LINE_LENGTH = 80
PORTRAIT_LENGTH = 120
ATTRIBUTE = 30
TOKENS = 3
"""Of one skill on one card."""
LAYOUTS = 50
"""For one number of players and one period."""
GUARDS_IN_ROW = 40
ADJUSTMENT = 20
"""Up or down."""

# A ballad. docs/ballads.md states the same figures.
BALLAD_BYTES = 100_000
DAYS = 5
ENTRIES = 60
"""In any one list, such as a ballad's villagers."""
EFFECTS = 6
"""Of one rule."""
TWISTS_IN_DAY = 6
OFFICERS_IN_ROW = 3
AMOUNT = 9
"""Of one effect, up or down."""
STORY_LENGTH = 600
