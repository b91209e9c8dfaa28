"""The directives that pages may use. Each module registers its own."""
