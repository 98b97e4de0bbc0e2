#include "core/project/entry_followers.h"

#include "core/project/cell_notes.h"
#include "core/project/options.h"

namespace lw {

Result<Edits> editsWithFollowers(const Project& project, const EntryChange& change) {
    Result<Edits> edits = change(project);
    const std::vector<Option> options = optionsOf(project);
    if (!edits || (options.empty() && project.sections().section(cellNotesKey) == nullptr)) {
        return edits;
    }
    return project.with(*edits)
        .and_then([&](const Project& changed) {
            const Edits notes = editsToFollowNotes(project, changed);
            edits->insert(edits->end(), notes.begin(), notes.end());
            return changed.with(notes);
        })
        .map([&](Project followed) {
            for (const Option& option : options) {
                // An option that already doesn't fit, or that can't take the change, is left as it is.
                followed =
                    withOption(project, option.id)
                        .and_then([&](const Project& own) {
                            return editsWithFollowers(own, change).and_then([&](const Edits& ownEdits) {
                                return own.with(ownEdits);
                            });
                        })
                        .and_then([&](const Project& own) { return saveOption(followed, option, own); })
                        .value_or(followed);
            }
            if (!options.empty()) {
                edits->push_back(followed.editToMatch(JsonPath(optionsKey)));
            }
            return *edits;
        });
}

} // namespace lw
