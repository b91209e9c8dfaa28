"""How Clang is called. The build makes the precompiled header with the same options, or Clang would refuse it."""

from solutions.judge.runs import MEGABYTE, MEMORY_LIMIT

STACK = 64 * MEGABYTE
"""For local arrays. Calls use the engine's own stack, which no option enlarges."""
HEADER, PRECOMPILED, RUNTIME = "include/bits/stdc++.h", "stdc++.pch", "runtime.o"

AS_ON_A_JUDGE = ("-std=gnu++23", "-O2", "-DONLINE_JUDGE", "-DATCODER", "-D_GNU_SOURCE", "-idirafter", "include")
AS_GCC_ALLOWS = (
    "-fconstexpr-steps=2147483647",
    "-fconstexpr-depth=2147483647",
    "-fno-strict-float-cast-overflow",  # `int best = 1e18` is INT_MAX.
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS",
)
IN_WEBASSEMBLY = (
    "-fignore-exceptions",  # `try` compiles, and `throw` ends the run.
    "-fno-finite-loops",  # An endless loop stays endless.
    "-D_WASI_EMULATED_SIGNAL",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
)
# Only for the types of watched.txt: the runtime reports a value that needed more than their 32 bits.
WATCHING_SIZES = (
    "-fsanitize=signed-integer-overflow,unsigned-integer-overflow,implicit-integer-truncation",
    "-fsanitize-ignorelist=include/watched.txt",
)
CLANG = (*AS_ON_A_JUDGE, *AS_GCC_ALLOWS, *IN_WEBASSEMBLY)

PREPARATIONS = {
    PRECOMPILED: (
        *CLANG,
        *WATCHING_SIZES,
        *("-x", "c++-header", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", HEADER),
    ),
    RUNTIME: (*CLANG, "-c", "include/runtime.cpp"),
}
"""What the build makes, and the commands that make it."""

TO_ASSEMBLY = ("-S", "-fno-verbose-asm")
ASSEMBLE = ("-c", "-Wa,--no-type-check")
COMPILE = (
    *CLANG,
    *WATCHING_SIZES,
    *TO_ASSEMBLY,
    "-fno-color-diagnostics",
    "-ferror-limit=5",
    "-Wno-everything",
    "-Wformat",
)
WITH_POSIX = ("-include", "unistd.h", "-include", "sys/time.h")
"""g++ includes these by itself. They also take names such as `link`, so only a program that calls them gets them."""
ONLY_USED_TEMPLATES = ("-fdelayed-template-parsing",)
USE_PRECOMPILED = ("-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch")
LINK = (
    RUNTIME,
    "-lc-printscan-long-double",
    "-lwasi-emulated-signal",
    "-lwasi-emulated-process-clocks",
    f"-Wl,--stack-first,-z,stack-size={STACK},--max-memory={STACK + MEMORY_LIMIT}",
    "-Wl,--export=__stack_pointer,--strip-all",
)
