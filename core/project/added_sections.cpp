#include "core/project/added_sections.h"

#include "core/project/own_columns.h"

namespace lw {

const std::vector<AddedSection>& addedSections() {
    static const std::vector<AddedSection> sections{
        {ownColumnsKey, readOwnColumns, {"village", "hex"}},
    };
    return sections;
}

} // namespace lw
