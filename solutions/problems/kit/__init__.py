"""What a problem's author imports: the input reader, generators, board views and the kinds of playable game."""
