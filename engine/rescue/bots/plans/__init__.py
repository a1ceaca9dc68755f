"""Plans for the rest of a day: following one, its chances, and the expert's own."""
