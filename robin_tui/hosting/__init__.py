"""`robin serve` as a process: its sockets, workers, log and signals."""
