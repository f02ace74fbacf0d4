"""A child's album of stickers, which is also where they dress up."""
