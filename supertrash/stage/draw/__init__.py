"""Art, text and shapes, and the cache that holds them."""
