#pragma once

// Comes before every source, and supplies what libc++ 16 lacks.

// The JSON library uses errno without including it.
#include <cerrno>
#include <charconv>

#include <fast_float/fast_float.h>

namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
    const auto [end, error] = fast_float::from_chars(first, last, value);
    return {end, error};
}

} // namespace std
