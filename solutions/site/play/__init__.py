"""A problem's board, solved and written as the data that a page plays from."""
