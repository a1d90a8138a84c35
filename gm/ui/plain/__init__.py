"""Lines that are only ever appended: for screen readers, pipes and simple terminals."""
