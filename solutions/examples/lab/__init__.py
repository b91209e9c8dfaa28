"""The Lab's presets, in the order of their numbers. A docstring is a preset's title in English and in Japanese."""
