#pragma once

#include "core/project/project.h"

// How a village starts: the `founding` section.
namespace lw {

constexpr const char* foundingKey = "founding";
constexpr int maxBuildOrder = 200;

struct Founding {
    /// By good.
    std::vector<double> stock;
    /// The project gives no stock, so it is just enough for any one building.
    bool stockAssumed = false;
    /// The designer's own, as positions in the rules' buildings.
    std::optional<std::vector<std::size_t>> order;

    bool operator==(const Founding&) const = default;
};

void checkFounding(const Reader& in, const Project& project);
Founding foundingOf(const Project& project);

/// Nothing goes back to the assumed stock, or to having no order of one's own.
Edits stockEdits(const Project& project, const std::optional<std::vector<double>>& stock);
Edits buildOrderEdits(const Project& project, const std::optional<std::vector<std::size_t>>& order);

} // namespace lw
