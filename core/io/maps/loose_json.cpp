#include "core/io/maps/loose_json.h"

#include "core/base/text.h"

#include <QString>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw::io::loose {

const Json& member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

const Json& list(const Json& object, const char* key) {
    static const Json none = Json::array();
    const Json& value = member(object, key);
    return value.is_array() ? value : none;
}

std::string text(const Json& object, const char* key) {
    const Json& value = member(object, key);
    return value.is_string()                         ? value.get<std::string>()
           : value.is_number() || value.is_boolean() ? value.dump()
                                                     : "";
}

std::string name(const Json& object, const char* key) {
    const Json& value = member(object, key);
    return value.is_string() ? QString::fromStdString(value.get_ref<const std::string&>().substr(0, 1000))
                                   .left(200)
                                   .toStdString()
                             : text(object, key);
}

double number(const Json& object, const char* key, double otherwise) {
    constexpr double largest = 1e9;
    const Json& value = member(object, key);
    const double found = value.is_number()    ? value.get<double>()
                         : value.is_boolean() ? static_cast<double>(value.get<bool>())
                                              : parseNumber(trim(text(object, key))).value_or(otherwise);
    return std::clamp(found, -largest, largest);
}

int whole(const Json& object, const char* key, int otherwise) {
    return static_cast<int>(number(object, key, otherwise));
}

Properties properties(const Json& owner) {
    Properties found;
    for (const Json& property : list(owner, "properties")) {
        found[text(property, "name")] = name(property, "value");
    }
    return found;
}

std::string valueOf(const Properties& properties, const std::string& key) {
    const auto found = properties.find(key);
    return found != properties.end() ? found->second : "";
}

} // namespace lw::io::loose
