#include "core/map/analysis.h"

#include "core/base/ids.h"

namespace lw {

Assumption Assumption::yesOrNo(std::string id, std::string name) {
    return {std::move(id), std::move(name), {{"no", "No"}, {"yes", "Yes"}}};
}

bool Assumption::isSwitch() const {
    return choices.size() == 2 && choices.front().id == "no";
}

std::size_t Assumption::choiceIn(const Assumed& assumed) const {
    const auto made = assumed.find(id);
    const Choice* choice = made != assumed.end() ? findById(choices, made->second) : nullptr;
    return choice != nullptr ? choice - choices.data() : 0;
}

} // namespace lw
