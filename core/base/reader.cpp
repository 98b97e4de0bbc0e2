#include "core/base/reader.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw {
namespace {

constexpr std::size_t maxProblems = 500;
constexpr std::size_t maxUnknownIdsInObject = 10;
constexpr std::size_t maxIdLength = 40;
constexpr std::size_t maxNameLength = 120;

std::string foundInWords(const Json& value) {
    if (value.is_string()) {
        return "the text " + inQuotes(value.get_ref<const std::string&>());
    }
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.is_number_float() ? exactNumber(value.get<double>()) : value.dump();
}

std::string rangeInWords(NumberRange range) {
    return fmt::format("from {} to {}", exactNumber(range.min), exactNumber(range.max));
}

} // namespace

bool isValidId(std::string_view text) {
    return !text.empty() && text.size() <= maxIdLength && text[0] >= 'a' && text[0] <= 'z' &&
           text != assumedKey &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

Reader::Reader(const Json& root, ReadLog& log) : Reader(&root, JsonPath(), &log, false) {}

Reader::Reader(const Json* value, JsonPath path, ReadLog* log, bool silent)
    : value_(value), path_(std::move(path)), log_(log), silent_(silent) {
    if (value_ != nullptr) {
        log_->known.insert(value_);
        assumed_ = isAssumed(*value_);
        value_ = &withoutAssumedMark(*value_);
    }
}

Reader Reader::operator[](std::string_view key) const {
    if (!requireObject()) {
        return {nullptr, path_ / key, log_, true};
    }
    const auto found = value_->find(key);
    if (found == value_->end()) {
        log_->absent.emplace_back(value_, key);
    }
    return {found == value_->end() ? nullptr : &*found, path_ / key, log_, false};
}

bool Reader::present() const {
    return value_ != nullptr && !value_->is_null();
}

bool Reader::isText() const {
    return present() && value_->is_string();
}

std::vector<std::string> Reader::keys() const {
    std::vector<std::string> keys;
    if (present() && value_->is_object()) {
        for (const auto& member : value_->items()) {
            keys.push_back(member.key());
        }
    }
    return keys;
}

double Reader::number(NumberRange range) const {
    if (present() && value_->is_number() && range.contains(value_->get<double>())) {
        return value_->get<double>();
    }
    expected("a number " + rangeInWords(range));
    return range.min;
}

int Reader::integer(NumberRange range) const {
    if (present() && value_->is_number()) {
        const auto value = value_->get<double>();
        if (range.contains(value) && value == std::floor(value)) {
            return static_cast<int>(value);
        }
    }
    expected("a whole number " + rangeInWords(range));
    return static_cast<int>(range.min);
}

Millionths Reader::millionths(NumberRange range) const {
    return Millionths::from(number(range));
}

bool Reader::flag() const {
    if (present() && value_->is_boolean()) {
        return value_->get<bool>();
    }
    expected("true or false");
    return false;
}

Color Reader::color() const {
    if (present() && value_->is_string()) {
        if (const auto color = Color::parse(value_->get_ref<const std::string&>())) {
            return *color;
        }
    }
    expected("a colour such as \"#7fae52\"");
    return {};
}

std::string Reader::text(std::size_t maxLength) const {
    if (present() && value_->is_string()) {
        const auto& text = value_->get_ref<const std::string&>();
        if (characterCount(text) <= maxLength && isValidUtf8(text)) {
            return text;
        }
    }
    expected(fmt::format("UTF-8 text of at most {} characters", maxLength));
    return {};
}

std::string Reader::name() const {
    if (present() && value_->is_string()) {
        const auto& text = value_->get_ref<const std::string&>();
        const bool oneLine = std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
        if (oneLine && !trim(text).empty() && characterCount(text) <= maxNameLength && isValidUtf8(text)) {
            return text;
        }
    }
    expected(fmt::format("a name: one line of 1 to {} characters", maxNameLength));
    return {};
}

std::optional<std::size_t> Reader::oneOf(const std::vector<std::string>& ids, std::string_view what) const {
    if (!present() || !value_->is_string()) {
        expected("one of " + join(ids, ", "));
        return std::nullopt;
    }
    const auto& id = value_->get_ref<const std::string&>();
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) {
        if (!log_->listRefused) {
            report(unknownName(what, id, ids));
        }
        return std::nullopt;
    }
    return found - ids.begin();
}

std::vector<Reader> Reader::entries(NumberRange count) const {
    std::vector<Reader> members;
    if (!requireObject()) {
        log_->listRefused = true;
        return members;
    }
    if (!count.contains(static_cast<double>(value_->size()))) {
        log_->listRefused = true;
        report(fmt::format("has {} entries; allowed are {}", value_->size(), rangeInWords(count)));
        return members;
    }
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        members.push_back({&*member, path_ / member.key(), log_, false});
        if (!isValidId(member.key())) {
            members.back().report(fmt::format("an id is 1 to {} lower-case letters, digits or underscores, "
                                              "starts with a letter and isn't \"{}\"",
                                              maxIdLength, assumedKey));
        }
    }
    return members;
}

std::vector<std::pair<std::size_t, Reader>> Reader::entriesOf(const std::vector<std::string>& ids,
                                                              std::string_view what) const {
    std::vector<std::pair<std::size_t, Reader>> members;
    if (!requireObject()) {
        return members;
    }
    std::size_t unknown = 0;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        Reader entry(&*member, path_ / member.key(), log_, false);
        // Most such objects list every id, in order.
        const bool isNext = members.size() < ids.size() && ids[members.size()] == member.key();
        const auto found = isNext ? ids.begin() + std::ssize(members) : std::ranges::find(ids, member.key());
        if (found != ids.end()) {
            members.emplace_back(found - ids.begin(), std::move(entry));
        } else if (!log_->listRefused && ++unknown <= maxUnknownIdsInObject) {
            entry.report(unknownName(what, member.key(), ids));
        }
    }
    if (unknown > maxUnknownIdsInObject) {
        report(fmt::format("{} more of its keys are unknown too", unknown - maxUnknownIdsInObject));
    }
    return members;
}

std::vector<Reader> Reader::items(NumberRange count) const {
    std::vector<Reader> list;
    if (!present() || !value_->is_array()) {
        expected("a list");
    } else if (!count.contains(static_cast<double>(value_->size()))) {
        report(fmt::format("has {} items; allowed are {}", value_->size(), rangeInWords(count)));
    } else {
        for (const Json& item : *value_) {
            list.push_back({&item, path_ / std::to_string(list.size()), log_, false});
        }
    }
    return list;
}

void Reader::expectNoOtherKeys() const {
    log_->closed.insert(value_);
}

void Reader::report(std::string message) const {
    Diagnostics& problems = log_->problems;
    if (silent_ || problems.size() > maxProblems) {
        return;
    }
    Diagnostic problem{path_.text(), std::move(message)};
    if (problems.size() == maxProblems) {
        problems.push_back(
            {"", fmt::format("more problems follow; only the first {} are listed", maxProblems)});
    } else if (std::ranges::find(problems, problem) == problems.end()) {
        problems.push_back(std::move(problem));
    }
}

bool Reader::hasProblems() const {
    return silent_ || log_->listRefused || log_->problems.size() > maxProblems ||
           std::ranges::any_of(log_->problems, [this](const Diagnostic& problem) {
               return path_.covers(JsonPath(problem.place));
           });
}

void Reader::expected(std::string_view allowed) const {
    report(value_ == nullptr ? fmt::format("is missing; it must be {}", allowed)
                             : fmt::format("must be {}, not {}", allowed, foundInWords(*value_)));
}

bool Reader::requireObject() const {
    if (present() && value_->is_object()) {
        return true;
    }
    expected("an object");
    return false;
}

} // namespace lw
