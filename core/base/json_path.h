#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace lw {

/// A place in a project's JSON, such as village.biomes.plains.terrain.meadow. Lists count from 0.
class JsonPath {
public:
    JsonPath() = default;
    explicit JsonPath(std::string dotted) : dotted_(std::move(dotted)) {}

    JsonPath operator/(std::string_view key) const;
    JsonPath parent() const;
    std::string lastKey() const;
    std::vector<std::string> keys() const;

    /// True for this place itself and for every place below it.
    bool covers(const JsonPath& other) const;

    bool empty() const { return dotted_.empty(); }
    const std::string& text() const { return dotted_; }

    auto operator<=>(const JsonPath&) const = default;

private:
    std::string dotted_;
};

} // namespace lw
