"""A child's album: stickers, awards and dressing up."""
