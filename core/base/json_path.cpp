#include "core/base/json_path.h"

#include "core/base/text.h"

namespace lw {

JsonPath JsonPath::operator/(std::string_view key) const {
    // Every edit reads thousands of places, so this allocates only once.
    std::string joined;
    joined.reserve(dotted_.size() + 1 + key.size());
    joined.append(dotted_).append(empty() ? "" : ".").append(key);
    return JsonPath(std::move(joined));
}

JsonPath JsonPath::parent() const {
    const std::size_t dot = dotted_.rfind('.');
    return dot == std::string::npos ? JsonPath() : JsonPath(dotted_.substr(0, dot));
}

std::string JsonPath::lastKey() const {
    return dotted_.substr(dotted_.rfind('.') + 1);
}

std::vector<std::string> JsonPath::keys() const {
    return empty() ? std::vector<std::string>() : split(dotted_, '.');
}

bool JsonPath::covers(const JsonPath& other) const {
    return empty() || (other.dotted_.starts_with(dotted_) &&
                       (other.dotted_.size() == dotted_.size() || other.dotted_[dotted_.size()] == '.'));
}

} // namespace lw
