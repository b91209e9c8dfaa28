"""What is written beside the pages: styles, npm assets, Python and C++ for the browser, the search index and the wheel."""
