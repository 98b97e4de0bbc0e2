#include "core/balance/conflict_markers.h"

#include "core/base/text.h"

#include <algorithm>

namespace lw {
namespace {

using TextLines = std::vector<std::string>;

constexpr std::size_t markerLength = 7;
/// Texts that differ in more lines are set side by side whole.
constexpr int mostDifferingLines = 2000;

TextLines linesOfText(std::string_view text) {
    return split(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)), '\n');
}

/// The positions of the lines that the texts share, in order, by Myers's algorithm.
std::vector<std::pair<int, int>> sharedLines(const TextLines& ours, const TextLines& theirs) {
    // After d differences, reach[d][i] is how far into ours a path gets that has skipped i lines of ours.
    std::vector<std::vector<int>> reach;
    const auto skipsOurs = [&reach](int d, int i) {
        return i == d || (i > 0 && reach[d - 1][i - 1] >= reach[d - 1][i]);
    };
    const auto startOf = [&](int d, int i) {
        return d == 0 ? 0 : skipsOurs(d, i) ? reach[d - 1][i - 1] + 1 : reach[d - 1][i];
    };
    const auto trace = [&](int d, int i) {
        std::vector<std::pair<int, int>> shared;
        for (; d >= 0; i -= d > 0 && skipsOurs(d, i) ? 1 : 0, --d) {
            for (int line = reach[d][i] - 1; line >= startOf(d, i); --line) {
                shared.emplace_back(line, line + d - 2 * i);
            }
        }
        std::ranges::reverse(shared);
        return shared;
    };
    for (int d = 0; d <= mostDifferingLines; ++d) {
        reach.emplace_back();
        for (int i = 0; i <= d; ++i) {
            int line = startOf(d, i);
            const int lead = d - 2 * i;
            while (line < std::ssize(ours) && line + lead < std::ssize(theirs) &&
                   ours[line] == theirs[line + lead]) {
                ++line;
            }
            reach[d].push_back(line);
            if (line >= std::ssize(ours) && line + lead >= std::ssize(theirs)) {
                return trace(d, i);
            }
        }
    }
    return {};
}

/// The label, if the line is a marker made of this sign.
std::optional<std::string> markerLabel(std::string_view line, char sign) {
    const std::size_t length = std::min(line.find_first_not_of(sign), line.size());
    return length >= markerLength ? std::optional(std::string(trim(line.substr(length)))) : std::nullopt;
}

} // namespace

std::string withConflictMarkers(std::string_view ours, std::string_view theirs) {
    const TextLines ourLines = linesOfText(ours);
    const TextLines theirLines = linesOfText(theirs);
    std::vector<std::pair<int, int>> shared = sharedLines(ourLines, theirLines);
    shared.emplace_back(ourLines.size(), theirLines.size());
    std::string text;
    const auto copy = [&text](const TextLines& lines, int from, int to) {
        for (; from < to && from < std::ssize(lines); ++from) {
            text += lines[from] + '\n';
        }
    };
    std::pair next{0, 0};
    for (const auto& same : shared) {
        if (next != same) {
            text += "<<<<<<< ours\n";
            copy(ourLines, next.first, same.first);
            text += "=======\n";
            copy(theirLines, next.second, same.second);
            text += ">>>>>>> theirs\n";
        }
        next = {same.first + 1, same.second + 1};
        copy(ourLines, same.first, next.first);
    }
    return text;
}

std::optional<MarkedConflict> readMarkedConflict(std::string_view text) {
    enum class Part { Shared, Ours, Base, Theirs };
    Part part = Part::Shared;
    std::map<Part, std::string> versions;
    std::string oursLabel;
    std::string theirsLabel;
    int conflicts = 0;
    int bases = 0;
    for (const std::string& line : linesOfText(text)) {
        if (const auto opening = markerLabel(line, '<'); opening && part == Part::Shared) {
            oursLabel = *opening;
            part = Part::Ours;
            ++conflicts;
        } else if (markerLabel(line, '|') && part == Part::Ours) {
            part = Part::Base;
            ++bases;
        } else if (markerLabel(line, '=') && (part == Part::Ours || part == Part::Base)) {
            part = Part::Theirs;
        } else if (const auto closing = markerLabel(line, '>'); closing && part == Part::Theirs) {
            theirsLabel = *closing;
            part = Part::Shared;
        } else {
            for (const Part version : {Part::Ours, Part::Base, Part::Theirs}) {
                versions[version] += part == version || part == Part::Shared ? line + '\n' : "";
            }
        }
    }
    if (conflicts == 0 || part != Part::Shared) {
        return std::nullopt;
    }
    const auto ours = Project::parse(versions[Part::Ours]);
    const auto theirs = Project::parse(versions[Part::Theirs]);
    if (!ours || !theirs) {
        return std::nullopt;
    }
    Divergence sides{std::nullopt, *ours, *theirs};
    if (const auto base = Project::parse(versions[Part::Base]); base && bases == conflicts) {
        sides.base = *base;
    }
    return MarkedConflict{std::move(sides), std::move(oursLabel), std::move(theirsLabel)};
}

} // namespace lw
