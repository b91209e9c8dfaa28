"""One module for each area. Each defines `benchmarks()`, whose keys start with the module's name and a slash."""
