"""The judge in a terminal: programs are files or commands, and each run is a process."""
