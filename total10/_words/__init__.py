"""Sentences and HTML. They take plain data, never a Hand, a Swap or a View."""
