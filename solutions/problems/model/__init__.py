"""What a problem is: its spec, its constraints and its programs."""
