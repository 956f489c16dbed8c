"""Build: from a source file or a command to something that runs."""
