"""HTML for notebooks. It takes plain data, never a Hand, a Swap or a View."""
