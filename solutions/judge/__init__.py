"""Run a program on a problem's inputs and compare its answers with the right ones."""
