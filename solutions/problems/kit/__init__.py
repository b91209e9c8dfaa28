"""What the problems share: the description file, the input reader, generators and board views."""
