#pragma once

#include "core/base/result.h"

#include <functional>

namespace lw::test {

/// One of the things that Landwright reads, for the fuzzer and for replaying what it found.
struct Parser {
    std::string id;
    /// Reads the bytes and, if they are accepted, uses the result as the programs would.
    std::function<Result<void>(std::string_view)> read;
    /// Good input, for the fuzzer to start from.
    std::function<std::vector<std::string>()> samples;
};

const std::vector<Parser>& parsers();

} // namespace lw::test
