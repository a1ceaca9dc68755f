"""Reading `greenwood`'s cards and ballads' files, and setting their games up."""
