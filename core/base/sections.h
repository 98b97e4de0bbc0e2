#pragma once

#include "core/base/edit.h"
#include "core/base/json_splice.h"

#include <optional>

namespace lw {

/// One top-level member of a project's JSON.
struct Section {
    std::string key;
    std::shared_ptr<const Json> json;
    /// The file leaves it out, and this is the default. An edit to it ends that.
    bool implied = false;
    /// Those of its keys that the file leaves out.
    std::vector<std::string> impliedKeys;
};

/// What turns one Sections into another. It is about as large as the values that differ.
struct SectionsChange {
    struct Part {
        /// Its JSON is null where the splices make it from the old one.
        Section section;
        std::vector<JsonSplice> splices;
    };

    std::vector<Part> parts;
};

/// A project's JSON. Copies share every section that neither has changed since, so an edit costs only its
/// own section, and what it left alone is known by comparing pointers.
class Sections {
public:
    Sections() = default;
    /// Anything but an object has no sections.
    explicit Sections(Json root);

    const std::vector<Section>& list() const { return list_; }
    /// These are null if there is none.
    const Section* entry(std::string_view key) const;
    const Json* section(std::string_view key) const;
    /// In place of the one with its key, or else last.
    void set(Section section);

    /// As findJson. The root is in no section, and so is never found.
    const Json* find(const JsonPath& path) const;
    /// The number at a place, a switch counting as 0 or 1.
    std::optional<double> numberAt(const JsonPath& path) const;
    /// Whether the value at this place, or any below it, is marked as assumed.
    bool isAssumed(const JsonPath& path) const;

    /// Applies each edit that can be, and tells why the others can't. `prepare` comes before each, with a
    /// root that holds the edit's section.
    Diagnostics apply(const Edits& edits, void (*prepare)(const Edit& edit, Json& root));

    SectionsChange changeTo(const Sections& other) const;
    /// The change must have been made from sections equal to these.
    Sections after(const SectionsChange& change) const;

    enum class Implied { Include, LeaveOut };
    Json joined(Implied implied) const;

    bool operator==(const Sections& other) const;

private:
    std::vector<Section> list_;
};

} // namespace lw
