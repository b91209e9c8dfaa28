"""The drawings of the chapters."""
