"""What notebooks show besides pictures: safe text, numbers, tables, cards and crashes."""
