"""What is written, spoken and told to a screen reader at the table."""
