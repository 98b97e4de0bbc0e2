#include <cstddef>

// WASI can't unwind. Core reports bad input as values and throws only at a fault of its own, so a throw
// traps.
extern "C" {

void* __cxa_allocate_exception(std::size_t /*size*/) noexcept {
    __builtin_trap();
}

void __cxa_throw(void* /*exception*/, void* /*type*/, void* /*destructor*/) {
    __builtin_trap();
}
}
