"""From what people type to names, numbers and tables. Packs, effects and ballads share it."""
