#pragma once

#include "core/balance/notes/alike.h"
#include "core/balance/notes/wording.h"

#include <map>

namespace lw::notes {

/// A change with its place and values in words. Its row is its subject, and its column its label.
struct Field {
    JsonPath path;
    ChangedValue words;
    const Wording* wording = nullptr;
    /// The object whose members are the rows of its table; empty if it has no table.
    JsonPath rows;
    /// What is said instead of "up from … to …".
    std::string sentence;

    bool hasEffect() const { return words.from != words.to; }
    /// What became of it, without its subject.
    std::string text() const;
};

/// Names places by the wordings, by the generators' sliders, or else by their keys.
class FieldReader {
public:
    explicit FieldReader(const Versions& versions) : versions_(versions) {}

    Field read(const ValueChange& change);

private:
    /// Null for a place that is no generator's setting.
    const Parameter* parameterAt(const Project& project, const JsonPath& path);
    void name(Field& field);
    void nameByKeys(Field& field) const;
    /// What holds at a place, which may be more than what is written there.
    Json inForce(const Project& project, const JsonPath& path, const Json* written) const;
    void readSetting(Field& field, const Json& from, const Json& to);

    const Versions& versions_;
    std::map<std::pair<const Project*, std::string>, std::vector<Parameter>> parameters_;
};

} // namespace lw::notes
