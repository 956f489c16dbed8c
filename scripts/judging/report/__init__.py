"""Report: from verdicts to text."""
