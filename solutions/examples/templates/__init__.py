"""Whole programs to paste into a contest submission, each in Python 3.9 and in C++17."""
