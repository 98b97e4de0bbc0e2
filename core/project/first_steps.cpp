#include "core/project/first_steps.h"

#include <fmt/format.h>

namespace lw {

std::optional<EntryKind> firstLacking(const Project& project, EntryKind last) {
    for (const EntryKind kind : firstEntries) {
        if (entryIds(project, kind).empty()) {
            return kind;
        }
        if (kind == last) {
            break;
        }
    }
    return std::nullopt;
}

Result<void> requireEntries(const Project& project, EntryKind last) {
    if (const auto kind = firstLacking(project, last)) {
        return fail("", fmt::format("the project has no {0}s yet: add one in the editor, or import your {0}s "
                                    "with `import workbook FILE --add`",
                                    entryNoun(*kind)));
    }
    return {};
}

} // namespace lw
