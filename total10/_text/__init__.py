"""Reading cards and sums as people type them."""
