"""Robin Hood, the treasure card game. Rule numbers here are those of docs/treasure.md."""
