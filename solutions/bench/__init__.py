"""Measure speed beside a floor or a peer, and keep the figures that the pages show."""
