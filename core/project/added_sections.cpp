#include "core/project/added_sections.h"

namespace lw {

const std::vector<AddedSection>& addedSections() {
    static const std::vector<AddedSection> sections{};
    return sections;
}

} // namespace lw
