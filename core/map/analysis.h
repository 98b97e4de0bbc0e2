#pragma once

#include "core/base/color.h"
#include "core/base/seed.h"

#include <any>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// What a map kind may offer beyond generating: values under assumptions, charts, and files of its own.
namespace lw {

/// The id of the choice made for each assumption, by the assumption's id.
using Assumed = std::map<std::string, std::string>;

/// Something that a map's values depend on but that isn't in the project, such as a government.
struct Assumption {
    struct Choice {
        std::string id;
        std::string name;
    };

    std::string id;
    std::string name;
    /// The first is the default.
    std::vector<Choice> choices;

    static Assumption yesOrNo(std::string id, std::string name);
    bool isSwitch() const;
    /// A position in `choices`; the default if none of them is assumed.
    std::size_t choiceIn(const Assumed& assumed) const;
};

/// Values to be charted side by side.
struct Comparison {
    struct Series {
        /// May be empty if it is the only one.
        std::string name;
        Color color;
        /// One for each category.
        std::vector<double> values;
        /// More about each value, or empty.
        std::vector<std::string> details;
    };

    /// Starts with the kind's id and a hyphen.
    std::string id;
    std::string title;
    std::string note;
    std::string unit;
    std::vector<std::string> categories;
    std::vector<Series> series;
    std::optional<double> mean;
};

/// The files that a kind can open.
struct MapFileType {
    std::string name;
    /// In lower case, without the dot.
    std::vector<std::string> extensions;
    /// That of the file beside it which holds its seed; empty if there is none.
    std::string companionExtension;
};

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// A map read from a file. It is never written back.
struct MapFile {
    std::string name;
    Seed seed = 0;
    /// Why the seed may be wrong; empty if it is known.
    std::string seedDoubt;
    /// Means something only to the kind that read it.
    std::any contents;
};

/// Which maps of a kind are meant.
struct MapSubject {
    /// A position in the kind's variants.
    std::size_t variant = 0;
    Assumed assumed;
    /// Takes the place of generated terrain. It must have been read by the same kind.
    std::shared_ptr<const MapFile> file;
};

} // namespace lw
