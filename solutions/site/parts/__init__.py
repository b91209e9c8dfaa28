"""The directives that pages may use, and the files that they need. Each module registers its own."""
