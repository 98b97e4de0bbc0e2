#include "core/project/table.h"

#include "core/base/text.h"

namespace lw {

std::string displayText(const CellValue& value, std::optional<int> decimals) {
    if (const auto* number = std::get_if<double>(&value)) {
        return decimals ? fixedNumber(*number, *decimals) : exactNumber(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "yes" : "no";
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : std::string();
}

} // namespace lw
