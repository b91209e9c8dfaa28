"""Markdown in, Markdown out: directives, listings, fences, notebooks and TeX."""
