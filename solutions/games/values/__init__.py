"""Exact values of partisan games. `solutions.games` exports the public names.

Read in this order: `forms` (how a value is stored), `order` (comparison), `canonical` (simplification),
`arithmetic`, `thermography`, then `game`, which wraps them all in one class.
"""
