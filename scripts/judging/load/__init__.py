"""Load: from a folder and the flags to cases that carry their own way of being judged."""
