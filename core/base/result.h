#pragma once

namespace tl {
/// An alias can't carry the attribute, and a subclass would lose it in map() and and_then().
template <class T, class E>
class [[nodiscard]] expected; // NOLINT(readability-identifier-naming)
} // namespace tl

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace lw {

/// One thing wrong with some input: where it is, and the cause with what is allowed.
struct Diagnostic {
    std::string place;
    std::string message;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Expected failures are values, and carry every problem found.
template <class T>
using Result = tl::expected<T, Diagnostics>;
using Failure = tl::unexpected<Diagnostics>;

Failure fail(std::string place, std::string message);
Failure fail(Diagnostics problems);

/// Puts `outer` (a file or an option) in front of each problem's place.
Failure failWithin(const std::string& outer, Diagnostics problems);

/// The problems of all the results that failed.
template <class... Results>
Diagnostics problemsOf(const Results&... results) {
    Diagnostics problems;
    const auto add = [&problems](const auto& result) {
        if (!result) {
            problems.insert(problems.end(), result.error().begin(), result.error().end());
        }
    };
    (add(results), ...);
    return problems;
}

/// "place: message", one line a problem.
std::string describe(const Diagnostics& problems);

} // namespace lw
