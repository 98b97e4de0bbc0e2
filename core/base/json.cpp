#include "core/base/json.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lw {
namespace {

void appendScalar(std::string& out, const Json& value) {
    if (value.is_number_float() && std::isfinite(value.get<double>())) {
        const std::string digits = exactNumber(value.get<double>());
        // A 2.0 in someone else's key stays a 2.0.
        out += digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
    } else {
        out += value.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

/// Short lists of plain values, and assumed marks, are edited as one value and so stay on one line.
bool staysOnOneLine(const Json& value) {
    if (value.is_object()) {
        return value.empty() || (isAssumed(value) && staysOnOneLine(value.front()));
    }
    const auto isShort = [](const Json& item) {
        return item.is_string() ? item.get_ref<const std::string&>().size() < 24 : item.is_primitive();
    };
    return !value.is_array() || std::all_of(value.begin(), value.end(), isShort);
}

constexpr int sameLine = -1;

void appendJson(std::string& out, const Json& value, int depth) {
    if (value.is_primitive()) {
        appendScalar(out, value);
        return;
    }
    const bool oneLine = depth == sameLine || staysOnOneLine(value);
    out += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) {
            out += oneLine ? ", " : ",";
        }
        if (!oneLine) {
            out.append("\n").append(2 * (depth + 1), ' ');
        }
        if (value.is_object()) {
            appendScalar(out, item.key());
            out += ": ";
        }
        appendJson(out, *item, oneLine ? sameLine : depth + 1);
    }
    if (!oneLine) {
        out.append("\n").append(2 * depth, ' ');
    }
    out += value.is_object() ? '}' : ']';
}

const Json* childOf(const Json& parent, std::string_view key) {
    if (parent.is_array()) {
        std::size_t index = parent.size();
        const char* end = key.data() + key.size();
        const bool isIndex = std::from_chars(key.data(), end, index).ptr == end;
        return isIndex && index < parent.size() ? &parent[index] : nullptr;
    }
    const auto found = parent.find(key);
    return found == parent.end() ? nullptr : &*found;
}

} // namespace

bool isAssumed(const Json& value) {
    return value.is_object() && value.size() == 1 && value.begin().key() == assumedKey;
}

const Json& withoutAssumedMark(const Json& value) {
    return isAssumed(value) ? value.front() : value;
}

std::string formatJson(const Json& value) {
    std::string out;
    appendJson(out, value, 0);
    return out + '\n';
}

std::string formatJsonLine(const Json& value) {
    std::string out;
    appendJson(out, value, sameLine);
    return out;
}

Json jsonNumber(double value) {
    const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
    return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json assumedNumber(double value) {
    return {{assumedKey, jsonNumber(value)}};
}

const Json* findJson(const Json& root, const JsonPath& path) {
    return path.empty() ? &root : findJson(root, std::string_view(path.text()));
}

const Json* findJson(const Json& root, std::string_view dotted) {
    const std::size_t dot = dotted.find('.');
    const Json* child = childOf(withoutAssumedMark(root), dotted.substr(0, dot));
    return child == nullptr || dot == std::string_view::npos ? child
                                                             : findJson(*child, dotted.substr(dot + 1));
}

} // namespace lw
