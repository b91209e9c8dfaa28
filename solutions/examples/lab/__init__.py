"""The Lab's presets. Each defines `moves`, `table` and `guess`; its docstring is its title in English and Japanese."""
