"""Turn the package into parts of pages. Only `plugin` knows MkDocs."""
