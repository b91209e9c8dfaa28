"""C++ in the page: Clang, itself WebAssembly, compiles the reader's program to WebAssembly."""
