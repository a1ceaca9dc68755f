"""What makes Textual safe in any terminal, for one App in a process or for many."""
