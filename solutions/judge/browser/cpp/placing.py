"""Large global arrays get their addresses here. An object file would spell out each of their zeros."""

import re

ALIGNMENT = 4096
ZEROS = re.compile(r"^(\S+):\n\t\.skip\t(\d{6,})\n\t\.size\t\1, \2$", re.MULTILINE)
OPERAND = re.compile(r"^(\t(?:\w+\.(?:const|load|store)\w*|\.int32) *\t)([^\s:+-]+)([+-]\d+)?", re.MULTILINE)


def placed(assembly: str, start: int) -> tuple[str, int]:
    """The assembly with such arrays laid out from `start`, and the first address after them."""
    addresses: dict[str, int] = {}
    end = start

    def reserve(array: re.Match[str]) -> str:
        nonlocal end
        addresses[array[1]] = end
        end += int(array[2]) + -int(array[2]) % ALIGNMENT
        return f"{array[1]}:\n\t.skip\t1\n\t.size\t{array[1]}, 1"

    def resolve(use: re.Match[str]) -> str:
        return f"{use[1]}{addresses[use[2]] + int(use[3] or 0)}" if use[2] in addresses else use[0]

    assembly = ZEROS.sub(reserve, assembly)
    return OPERAND.sub(resolve, assembly) if addresses else assembly, end
