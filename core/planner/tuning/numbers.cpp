#include "core/planner/tuning/numbers.h"

#include "core/base/text.h"
#include "core/base/worker.h"

#include <fnmatch.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <atomic>
#include <cctype>

namespace lw::planner {
namespace {

void collectNumbers(const Json& marked, const JsonPath& path, bool assumed,
                    std::vector<ProjectNumber>& numbers) {
    const Json& value = withoutAssumedMark(marked);
    assumed |= isAssumed(marked);
    if (value.is_number()) {
        numbers.push_back({path, value.get<double>(), assumed});
    } else if (value.is_structured() && path != village::rulesPath() / "layouts") {
        for (const auto& member : value.items()) {
            collectNumbers(member.value(), path / member.key(), assumed, numbers);
        }
    }
}

/// Empty if there is no entry with a name at the path.
std::string nameOfEntry(const Project& project, const JsonPath& path) {
    for (const char* key : {"short_name", "name"}) {
        if (const Json* name = project.find(path / key);
            name != nullptr && withoutAssumedMark(*name).is_string()) {
            return withoutAssumedMark(*name).get<std::string>();
        }
    }
    return {};
}

} // namespace

std::vector<ProjectNumber> numbersFor(const Project& project, std::string_view expression) {
    std::vector<ProjectNumber> numbers;
    for (const Section& section : project.sections().list()) {
        if (section.key == "village" || section.key == "realm" ||
            expression.find(section.key + '.') != std::string_view::npos) {
            collectNumbers(*section.json, JsonPath(section.key), false, numbers);
        }
    }
    return numbers;
}

bool isMultiplier(const JsonPath& path) {
    return path.parent().lastKey() == "productivity" &&
           path.parent().parent().parent() == village::rulesPath() / "biomes";
}

std::string numberName(const Project& project, const JsonPath& path) {
    if (isMultiplier(path)) {
        return nameOfEntry(project, village::rulesPath() / "goods" / path.lastKey()) + " in " +
               nameOfEntry(project, path.parent().parent());
    }
    std::vector<std::string> keys;
    std::string owner;
    for (JsonPath place = path; owner.empty() && !place.parent().empty(); place = place.parent()) {
        keys.insert(keys.begin(), place.lastKey());
        owner = nameOfEntry(project, place.parent());
    }
    if (keys.size() == 2 && keys.front() == "goods") {
        owner += " basket";
        keys.erase(keys.begin());
    } else if (owner.empty() && keys.size() > 1) {
        owner = keys.front();
        owner.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(owner.front())));
        keys.erase(keys.begin());
    }
    std::string words = join(keys, " ");
    std::ranges::replace(words, '_', ' ');
    return owner.empty() ? words : owner + ": " + words;
}

bool matchesPattern(const JsonPath& path, const std::string& pattern) {
    return fnmatch(("*." + pattern + ".*").c_str(), ('.' + path.text() + '.').c_str(), FNM_NOESCAPE) == 0;
}

void forEachIndex(std::size_t count, const WorkOptions& options, NumberRange shares,
                  const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const std::thread::id caller = std::this_thread::get_id();
    runOnThreads(std::max(1, std::min(options.threads, static_cast<int>(count))), [&] {
        for (std::size_t index = next++; index < count && !options.stop.stop_requested(); index = next++) {
            if (options.progress && std::this_thread::get_id() == caller) {
                options.progress(shares.min + (shares.max - shares.min) * static_cast<double>(index) /
                                                  static_cast<double>(count));
            }
            work(index);
        }
    });
}

} // namespace lw::planner
