"""Export: from one of our problems to the files of a package for another judge."""
