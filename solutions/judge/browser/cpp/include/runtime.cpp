// Linked into every program in the page. It tells the judge what a trap alone would not.
#include <cstdio>
#include <cstdlib>
#include <new>

#define FROM_THE_JUDGE(name) __attribute__((import_module("judge"), import_name(#name))) void name

FROM_THE_JUDGE(narrowed)(unsigned line);
FROM_THE_JUDGE(exhausted)();
FROM_THE_JUDGE(thrown)();

namespace {
struct Place {
    const char* file;
    unsigned line;
};

__attribute__((constructor(101))) void behave_as_on_a_judge() {
    // Otherwise the first line would be flushed for a program that forgot to.
    std::setvbuf(stdout, nullptr, _IOFBF, 0);
    std::set_new_handler(exhausted);
}
}  // namespace

extern "C" {
void __ubsan_handle_add_overflow(Place* place, void*, void*) {
    narrowed(place->line);
}
void __ubsan_handle_sub_overflow(Place* place, void*, void*) {
    narrowed(place->line);
}
void __ubsan_handle_mul_overflow(Place* place, void*, void*) {
    narrowed(place->line);
}
void __ubsan_handle_negate_overflow(Place* place, void*) {
    narrowed(place->line);
}
void __ubsan_handle_implicit_conversion(Place* place, void*, void*) {
    narrowed(place->line);
}
void __ubsan_handle_divrem_overflow(Place*, void*, void*) {}

void* __cxa_allocate_exception(std::size_t size) {
    return std::malloc(size);
}
void __cxa_throw(void*, void*, void (*)(void*)) {
    thrown();
}
void __cxa_rethrow() {
    thrown();
}
}
