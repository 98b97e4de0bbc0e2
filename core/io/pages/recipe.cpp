#include "core/io/pages/recipe.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

constexpr int recipeFormat = 1;

bool isChoice(const Json& value) {
    return value.is_string() || value.is_null();
}

} // namespace

void Recipe::addOption(std::string_view name, std::string_view value) {
    options.push_back(fmt::format("{}={}", name, value));
}

void Recipe::addFlag(std::string_view name, bool set) {
    if (set) {
        options.emplace_back(name);
    }
}

void Recipe::addValues(const Project& project, const JsonPath& path) {
    if (const auto number = project.numberAt(path)) {
        if (std::ranges::find(values, std::pair(path, *number)) == values.end()) {
            values.emplace_back(path, *number);
        }
    } else if (const Json* found = project.find(path);
               found != nullptr && withoutAssumedMark(*found).is_object()) {
        for (const auto& member : withoutAssumedMark(*found).items()) {
            addValues(project, path / member.key());
        }
    }
}

void Recipe::addChoice(const Project& project, const JsonPath& path) {
    if (const Json* found = project.find(path); found != nullptr && isChoice(withoutAssumedMark(*found))) {
        choices.emplace_back(path, withoutAssumedMark(*found).dump());
    }
}

void Recipe::addContent(std::string_view text) {
    content = fmt::format("{:016x}", fnv1a(content + std::string(text)));
}

std::vector<std::string> Recipe::given(std::string_view name) const {
    std::vector<std::string> found;
    for (const std::string& option : options) {
        if (std::string_view(option).substr(0, option.find('=')) == name) {
            found.push_back(option.substr(std::min(name.size() + 1, option.size())));
        }
    }
    return found;
}

std::string Recipe::text() const {
    Json json{{"recipe", recipeFormat}, {"figure", figure}, {"kind", kind}};
    if (!biome.empty()) {
        json["biome"] = biome;
    }
    if (seed) {
        json["seed"] = std::to_string(*seed);
    }
    if (generator) {
        json["generator"] = *generator;
    }
    json["options"] = options;
    json["values"] = Json::object();
    for (const auto& [path, value] : values) {
        json["values"][path.text()] = jsonNumber(value);
    }
    for (const auto& [path, value] : choices) {
        json["values"][path.text()] = Json::parse(value);
    }
    json["content"] = content;
    std::string line = json.dump(-1, ' ', true, Json::error_handler_t::replace);
    // Readers of PNG text fold runs of spaces.
    for (std::size_t at = line.find("  "); at != std::string::npos; at = line.find("  ", at)) {
        line.replace(at + 1, 1, "\\u0020");
    }
    return line;
}

Result<Recipe> Recipe::parse(std::string_view text) {
    const auto json = parseJson(text);
    if (!json) {
        return failWithin("its recipe is damaged", json.error());
    }
    try {
        if (json->at("recipe").get<double>() > recipeFormat) {
            return fail("", "its recipe is from a newer Landwright");
        }
        Recipe recipe{.figure = json->at("figure").get<std::string>(),
                      .kind = json->at("kind").get<std::string>(),
                      .biome = json->value("biome", ""),
                      .options = json->value("options", std::vector<std::string>()),
                      .content = json->value("content", "")};
        if (json->contains("seed")) {
            const auto seed = parseSeed(json->at("seed").get<std::string>());
            if (!seed) {
                return failWithin("its recipe's seed", seed.error());
            }
            recipe.seed = *seed;
        }
        if (json->contains("generator")) {
            recipe.generator = json->at("generator").get<int>();
        }
        for (const auto& value : json->at("values").items()) {
            if (isChoice(value.value())) {
                recipe.choices.emplace_back(JsonPath(value.key()), value.value().dump());
            } else {
                recipe.values.emplace_back(JsonPath(value.key()), value.value().get<double>());
            }
        }
        return recipe;
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        return fail("its recipe is damaged", std::string(trim(cause.substr(cause.find(']') + 1))));
    }
}

std::vector<std::string> Recipe::words() const {
    std::vector<std::string> all{figure, kind};
    std::erase(all, "");
    // A layout has its own biome and seed.
    const bool placed = !given("--layout").empty();
    if (!biome.empty() && !placed) {
        all.push_back("--biome=" + biome);
    }
    if (seed && !placed && given("--seeds").empty()) {
        all.push_back(fmt::format("--seed={}", *seed));
    }
    all.insert(all.end(), options.begin(), options.end());
    return all;
}

bool Recipe::showsSameAs(const Recipe& other) const {
    return words() == other.words() && generator == other.generator && content == other.content;
}

Edits Recipe::editsFor(const Project& project) const {
    Edits edits;
    for (const auto& [path, value] : values) {
        const Json* found = project.find(path);
        if (const auto current = project.numberAt(path);
            current ? *current != value : found != nullptr && found->is_null()) {
            const bool isSwitch = withoutAssumedMark(*found).is_boolean();
            edits.push_back(isSwitch ? Edit::setFlag(path, value != 0) : Edit::setNumber(path, value));
        }
    }
    for (const auto& [path, value] : choices) {
        if (const Json* found = project.find(path); found != nullptr &&
                                                    !withoutAssumedMark(*found).is_structured() &&
                                                    withoutAssumedMark(*found).dump() != value) {
            edits.push_back(Edit::setJson(path, Json::parse(value)));
        }
    }
    return edits;
}

} // namespace lw::io
