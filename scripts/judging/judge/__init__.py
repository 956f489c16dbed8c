"""Judge: from a case and its run to a verdict."""
