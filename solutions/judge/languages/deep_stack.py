"""`python deep_stack.py BYTES FILE`: run a program in a thread whose stack is that large.

The reader's own interpreter runs this file, so it stands alone and keeps to Python 3.9.
"""

import sys
import threading
import traceback
from pathlib import Path
from types import ModuleType


def main() -> None:
    size, *sys.argv = sys.argv[1:]
    path = Path(sys.argv[0])
    sys.path[0] = str(path.parent)
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = str(path)
    ending = SystemExit()

    def run() -> None:
        nonlocal ending
        try:
            exec(compile(path.read_bytes(), path, "exec"), vars(program))
        except SystemExit as chosen:
            ending = chosen
        except BaseException as error:
            traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
            ending = SystemExit(1)

    threading.stack_size(int(size))
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    raise ending


if __name__ == "__main__":
    main()
