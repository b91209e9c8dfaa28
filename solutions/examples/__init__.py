"""The code that the chapters, the notebooks and the lab show."""
