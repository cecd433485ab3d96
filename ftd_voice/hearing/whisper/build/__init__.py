"""What is derived from a checkpoint once, and the cache that keeps it."""
