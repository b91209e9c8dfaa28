"""Nothing can interrupt WebAssembly, so the program is made to look at the clock itself."""

import re

PRELUDE = """
	.functype	judge_refuel () -> (i32)
	.import_module	judge_refuel, judge
	.import_name	judge_refuel, refuel
	.globaltype	judge_fuel, i32
judge_fuel:
"""
BURN = """
	global.get	judge_fuel
	i32.eqz
	if
	call	judge_refuel
	global.set	judge_fuel
	end_if
	global.get	judge_fuel
	i32.const	1
	i32.sub
	global.set	judge_fuel"""
# The head of a loop, or of a function after its label, its type and its locals.
HEAD = re.compile(r"^\tloop\b.*|^(\S+):.*\n(?:\.L.*\n)*\t\.functype\t\1 .*(?:\n\t\.local .*)?", re.MULTILINE)


def metered(assembly: str) -> str:
    """Each call and each turn of a loop burns fuel. The judge refills it, or ends the run if time is up."""
    return PRELUDE + HEAD.sub(lambda head: head[0] + BURN, assembly)
