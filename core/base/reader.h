#pragma once

#include "core/base/color.h"
#include "core/base/json.h"
#include "core/base/millionths.h"

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace lw {

/// Both ends are allowed.
struct NumberRange {
    double min = 0;
    double max = 0;

    bool contains(double value) const { return value >= min && value <= max; }
    bool operator==(const NumberRange&) const = default;
};

/// Lower-case letters, digits and underscores, starting with a letter: safe in paths and conditions.
bool isValidId(std::string_view text);

/// What reading a document found.
struct ReadLog {
    Diagnostics problems;
    /// The values that the schema asked for; all others are someone else's keys.
    std::unordered_set<const Json*> known;
    /// The keys that it asked an object for in vain.
    std::vector<std::pair<const Json*, std::string>> absent;
    /// The objects in which nobody else has reason to keep a key.
    std::unordered_set<const Json*> closed;
    /// Set once a whole list has been refused: its ids are then unknown, through no fault of their mentions.
    bool listRefused = false;
};

/// Reads one JSON value against the schema. A bad value is logged with its place and what is allowed,
/// and a harmless one is returned instead, so that one pass finds every problem.
class Reader {
public:
    Reader(const Json& root, ReadLog& log);
    /// For one part of a document, which may be missing.
    Reader(const Json* value, JsonPath path, ReadLog& log) : Reader(value, std::move(path), &log, false) {}

    Reader operator[](std::string_view key) const;

    /// False if the key is absent or null.
    bool present() const;
    bool isText() const;
    /// The keys of an object, null ones too; none for anything else.
    std::vector<std::string> keys() const;
    bool assumed() const { return assumed_; }
    const JsonPath& path() const { return path_; }
    std::string key() const { return path_.lastKey(); }

    double number(NumberRange range) const;
    int integer(NumberRange range) const;
    Millionths millionths(NumberRange range) const;
    bool flag() const;
    Color color() const;
    /// Any text, also empty.
    std::string text(std::size_t maxLength = 2000) const;
    /// One line of text that isn't blank.
    std::string name() const;
    /// The position of this text among `ids`, which are ids of `what`.
    std::optional<std::size_t> oneOf(const std::vector<std::string>& ids, std::string_view what) const;

    /// The members of an object whose keys are ids that the designer chooses.
    std::vector<Reader> entries(NumberRange count) const;
    /// The members of an object whose keys must be among `ids`, each with its position there.
    std::vector<std::pair<std::size_t, Reader>> entriesOf(const std::vector<std::string>& ids,
                                                          std::string_view what) const;
    std::vector<Reader> items(NumberRange count) const;

    /// Declares that every unknown key of this object deserves a warning.
    void expectNoOtherKeys() const;

    void report(std::string message) const;
    /// Whether anything at or below this place has been reported, so that cross-checks can stay quiet.
    bool hasProblems() const;

private:
    Reader(const Json* value, JsonPath path, ReadLog* log, bool silent);

    void expected(std::string_view allowed) const;
    bool requireObject() const;

    const Json* value_;
    JsonPath path_;
    ReadLog* log_;
    bool assumed_ = false;
    /// Set below a value that is already reported as missing or of the wrong type.
    bool silent_ = false;
};

} // namespace lw
