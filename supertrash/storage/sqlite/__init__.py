"""The SQLite database: its files, its connections and its tables."""
