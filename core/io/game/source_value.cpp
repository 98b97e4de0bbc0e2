#include "core/io/game/source_value.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::io {
namespace {

using SourceType = SourceValue::Type;
using ValueOrigin = SourceValue::Origin;

/// Counts long texts and skipped code towards the limit of values, since a constant may be read many times.
constexpr std::size_t bytesPerValue = 32;

void combine(SourceValue& left, char sign, const SourceValue& right) {
    if (left.type == SourceType::Text && right.type == SourceType::Text && sign == '+') {
        left.text += right.text;
    } else if (left.type == SourceType::Number && right.type == SourceType::Number) {
        left.number = sign == '+'   ? left.number + right.number
                      : sign == '-' ? left.number - right.number
                      : sign == '*' ? left.number * right.number
                                    : left.number / (right.number == 0 ? NAN : right.number);
        left.type = std::isfinite(left.number) ? SourceType::Number : SourceType::Unknown;
    } else {
        left = {};
    }
    left.origin = ValueOrigin::Expression;
}

/// Whatever the object has so far may be replaced by what `cause` brings.
void hideMembers(SourceValue& object, std::string_view cause) {
    for (SourceValue& member : object.parts) {
        // No game spreads another id over the one that it has just given.
        if (member.key != "id") {
            member.type = SourceType::Unknown;
            member.parts.clear();
            member.written = cause;
        }
    }
    object.hiddenBy = cause;
}

} // namespace

const SourceValue* SourceValue::member(std::string_view name) const {
    const auto found = std::find_if(parts.rbegin(), parts.rend(),
                                    [name](const SourceValue& part) { return part.key == name; });
    return type == Type::Object && found != parts.rend() ? &*found : nullptr;
}

Result<SourceValue> SourceValues::read(std::size_t first) {
    problems_.clear();
    for (auto& [name, declaration] : declarations_) {
        declaration.reads = 0;
    }
    SourceValue found = value(first);
    return problems_.empty() ? Result<SourceValue>(std::move(found)) : fail(problems_);
}

void SourceValues::refuse(std::size_t at, std::string message) {
    if (problems_.empty()) {
        problems_.push_back({linePlace(tokens_[at].line), std::move(message)});
    }
}

SourceValue SourceValues::value(std::size_t& at) {
    const std::size_t first = at;
    SourceValue found = operation(at, "+-");
    while (at > first && (is(at, "as") || is(at, "satisfies"))) {
        at = afterType(at + 1);
    }
    if (found.type != SourceType::Unknown && !endsValue(at) && tokens_[at].type != SourceToken::Type::Other &&
        !is(at, "(") && !is(at, "[") && !is(at, "in") && !is(at, "instanceof")) {
        refuse(at, "a comma is missing before " + inQuotes(tokens_[at].text));
    }
    for (; !endsValue(at); ++work_) {
        found = {};
        at = std::max(afterAngles(at), tokens_[at].next);
    }
    if (at == first) {
        refuse(at, "a value is missing");
    }
    found.written = textOf(first, at);
    found.line = tokens_[first].line;
    return found;
}

SourceValue SourceValues::operation(std::size_t& at, std::string_view signs) {
    const auto part = [&] { return signs == "+-" ? operation(at, "*/") : operand(at); };
    SourceValue left = part();
    while (problems_.empty() && (is(at, signs.substr(0, 1)) || is(at, signs.substr(1)))) {
        const char sign = tokens_[at++].text.front();
        combine(left, sign, part());
    }
    return left;
}

SourceValue SourceValues::operand(std::size_t& at) {
    work_ += 1 + tokens_[at].text.size() / bytesPerValue;
    if (depth_ == maxJsonDepth) {
        refuse(at, fmt::format("is nested more than {} deep, or defined by itself", maxJsonDepth));
    } else if (work_ > maxSourceValues) {
        refuse(at, fmt::format("is past the limit of {} values", maxSourceValues));
    }
    if (!problems_.empty()) {
        return {};
    }
    ++depth_;
    SourceValue found = simpleOperand(at);
    --depth_;
    for (; is(at, ".") && tokens_[at + 1].type == SourceToken::Type::Word; at += 2) {
        const SourceValue* member = found.member(tokens_[at + 1].text);
        SourceValue chosen = member != nullptr ? *member : SourceValue();
        chosen.names.insert(chosen.names.end(), found.names.begin(), found.names.end());
        if (chosen.origin == ValueOrigin::InPlace) {
            chosen.origin = chosen.isContainer() ? found.origin : ValueOrigin::Constant;
        }
        found = std::move(chosen);
    }
    return found;
}

SourceValue SourceValues::simpleOperand(std::size_t& at) {
    const SourceToken& token = tokens_[at];
    const std::size_t first = at;
    SourceValue found;
    if (is(at, "Object") && is(at + 1, ".") && is(at + 2, "freeze")) {
        at = afterAngles(at + 3);
        return operand(at);
    }
    if (afterAngles(at) != at) {
        at = afterAngles(at);
        return operand(at);
    }
    if (token.type == SourceToken::Type::Word) {
        return named(at);
    }
    if (is(at, "-") || is(at, "+")) {
        found = operand(++at);
        found.type = found.type == SourceType::Number ? found.type : SourceType::Unknown;
        found.number *= token.text == "-" ? -1 : 1;
    } else if (is(at, "(")) {
        std::size_t inner = at + 1;
        at = token.next;
        // The brackets of a function hold no value.
        if (is(at, "=>") || is(at, ":") || inner + 1 == at) {
            return {};
        }
        found = value(inner);
        return inner + 1 == at ? found : SourceValue();
    } else if (is(at, "{") || is(at, "[")) {
        found = container(at, ':');
        at = token.next;
    } else if (token.type == SourceToken::Type::Number) {
        const std::optional<double> number = numberIn(tokens_[at++]);
        found = {.type = number ? SourceType::Number : SourceType::Unknown, .number = number.value_or(0)};
    } else if (token.type == SourceToken::Type::Text) {
        const std::optional<std::string> text = textIn(tokens_[at++]);
        found = {.type = text ? SourceType::Text : SourceType::Unknown, .text = text.value_or("")};
    }
    found.literal = textOf(first, at);
    return found;
}

SourceValue SourceValues::named(std::size_t& at) {
    const std::string_view name = tokens_[at++].text;
    if (name == "null" || name == "undefined") {
        return {.type = SourceType::Nothing, .literal = name};
    }
    const auto declared = declarations_.find(name);
    if (declared == declarations_.end() || !declared->second.constant || is(at, "(") || is(at, "=>")) {
        return {};
    }
    ++declared->second.reads;
    std::size_t first = declared->second.value;
    SourceValue found = declared->second.isEnum ? container(first, '=') : value(first);
    found.names.push_back(name);
    // An object that is reached by one name alone is as good as written in place.
    found.origin = found.isContainer() ? found.origin : ValueOrigin::Constant;
    return found;
}

/// `separator` stands between an object's keys and values.
SourceValue SourceValues::container(std::size_t open, char separator) {
    SourceValue found{.type = is(open, "{") ? SourceType::Object : SourceType::List};
    const std::size_t close = tokens_[open].next - 1;
    found.endLine = tokens_[close].line;
    for (std::size_t at = open + 1; at < close && problems_.empty(); ++at) {
        const std::size_t first = at;
        if (is(at, "...")) {
            readSpread(at, found);
        } else if (found.type == SourceType::Object) {
            readMember(at, found, separator);
        } else {
            found.parts.push_back(value(at));
        }
        if (at != close && !is(at, ",")) {
            refuse(at, "a comma is missing before " + inQuotes(tokens_[at].text));
        }
        if (found.type == SourceType::Object && found.parts.size() > maxSourceEntries) {
            refuse(open, fmt::format("the object has more keys than the limit of {}", maxSourceEntries));
        }
        found.last = {textOf(first, at), tokens_[first].startsLine, at < close ? tokens_[at].text : ""};
    }
    return found;
}

void SourceValues::readMember(std::size_t& at, SourceValue& object, char separator) {
    const std::size_t first = at;
    const SourceToken& token = tokens_[at];
    std::optional<std::string> key =
        token.type == SourceToken::Type::Text ? textIn(token) : std::string(token.text);
    if (std::size_t inner = at + 1; is(at, "[")) {
        const SourceValue computed = value(inner);
        key = computed.type == SourceType::Text ? std::optional(computed.text) : std::nullopt;
    }
    const std::string_view writtenKey = textOf(at, token.next);
    work_ += 1 + writtenKey.size() / bytesPerValue;
    SourceValue member{.written = writtenKey, .line = token.line};
    if (is(token.next, std::string_view(&separator, 1))) {
        at = token.next + 1;
        member = value(at);
    } else if (token.type == SourceToken::Type::Word && endsValue(token.next)) {
        // An enum numbers such a member; in an object it names a constant.
        member = separator == ':' ? value(at) : member;
        at = token.next;
    } else if (is(token.next, "(") || is(token.next, "<") || is(at, "get") || is(at, "set") ||
               is(at, "async") || is(at, "*")) {
        key = is(at, "get") && !is(at + 1, "(") ? std::string(tokens_[at + 1].text) : key;
        while (!endsValue(at) || at == first) {
            at = std::max(afterAngles(at), tokens_[at].next);
            ++work_;
        }
    } else {
        return refuse(at, "a key and a colon are expected at " + inQuotes(token.text));
    }
    if (!key) {
        return hideMembers(object, writtenKey);
    }
    member.key = *key;
    member.writtenKey = writtenKey;
    member.startsLine = token.startsLine;
    object.parts.push_back(std::move(member));
}

void SourceValues::readSpread(std::size_t& at, SourceValue& into) {
    const std::size_t first = at;
    SourceValue spread = value(++at);
    const std::string_view written = textOf(first, at);
    if (into.type == SourceType::Object && (spread.type != into.type || !spread.hiddenBy.empty())) {
        hideMembers(into, written);
    }
    if (spread.type != into.type) {
        if (into.type == SourceType::List) {
            into.parts.push_back({.written = written, .line = spread.line});
        }
        return;
    }
    for (SourceValue& part : spread.parts) {
        part.names.insert(part.names.end(), spread.names.begin(), spread.names.end());
        if (into.type == SourceType::Object) {
            part.origin = ValueOrigin::Spread;
            part.written = written;
            part.line = spread.line;
        }
        into.parts.push_back(std::move(part));
    }
}

} // namespace lw::io
