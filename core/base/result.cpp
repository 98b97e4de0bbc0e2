#include "core/base/result.h"

namespace lw {

Failure fail(std::string place, std::string message) {
    return Failure(Diagnostics{{std::move(place), std::move(message)}});
}

Failure fail(Diagnostics problems) {
    return Failure(std::move(problems));
}

Failure failWithin(const std::string& outer, Diagnostics problems) {
    for (Diagnostic& problem : problems) {
        problem.place = problem.place.empty() ? outer : outer + ": " + problem.place;
    }
    return Failure(std::move(problems));
}

std::string describe(const Diagnostics& problems) {
    std::string text;
    for (const Diagnostic& problem : problems) {
        text += text.empty() ? "" : "\n";
        text += problem.place.empty() ? problem.message : problem.place + ": " + problem.message;
    }
    return text;
}

} // namespace lw
