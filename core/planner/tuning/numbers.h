#pragma once

#include "core/project/project.h"

#include <functional>
#include <stop_token>

// The project's numbers, as things to nudge.
namespace lw::planner {

struct ProjectNumber {
    JsonPath path;
    double value = 0;
    bool assumed = false;
};

/// Those of the villages and the realm, and of any other section that the expression names. In file order.
std::vector<ProjectNumber> numbersFor(const Project& project, std::string_view expression);

bool isMultiplier(const JsonPath& path);

/// "Pitch in Fenland", "Bakery: cycle seconds".
std::string numberName(const Project& project, const JsonPath& path);

/// A pattern is any run of a path's keys, in which * stands for anything: "fenland", "productivity.iron",
/// "village.biomes.*.terrain.*".
bool matchesPattern(const JsonPath& path, const std::string& pattern);

struct WorkOptions {
    /// The result is the same with any number.
    int threads = 1;
    std::stop_token stop;
    /// Is given the share that is done, on the caller's thread.
    std::function<void(double)> progress;
};

/// Calls `work` with 0 to count - 1 on the threads, unless it is stopped. Progress runs through `shares`.
void forEachIndex(std::size_t count, const WorkOptions& options, NumberRange shares,
                  const std::function<void(std::size_t)>& work);

} // namespace lw::planner
