#include "core/kinds/hex/ground_edits.h"

#include "core/base/ids.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace lw::hexworld {
namespace {

JsonPath resourcePath(const Resource& resource) {
    return rulesPath() / "resources" / resource.id;
}

} // namespace

Edit depositAdded(const Resource& resource, const std::string& groundId) {
    const Deposit model = resource.deposits.empty() ? Deposit{.radius = {1, 2}} : resource.deposits.back();
    Json deposit{{"least_radius", model.radius.least}, {"most_radius", model.radius.most}};
    if (resource.kind != ResourceKind::Luxury) {
        deposit.update({{"tiles_per", assumedNumber(model.tilesPer)}, {"share", 100}});
    }
    return Edit::setJson(resourcePath(resource) / "grounds" / groundId, std::move(deposit));
}

Edit depositMovedUp(const Sections& project, const Resource& resource, std::size_t deposit) {
    const JsonPath path = resourcePath(resource) / "grounds";
    const Json& before = withoutAssumedMark(*project.find(path));
    std::vector<std::string> keys;
    for (const auto& member : before.items()) {
        if (!member.value().is_null()) {
            keys.push_back(member.key());
        }
    }
    std::swap(keys[deposit - 1], keys[deposit]);
    Json after = Json::object();
    for (const std::string& key : keys) {
        after[key] = before[key];
    }
    return Edit::setJson(path, std::move(after));
}

Edit fallbackToggled(const Rules& rules, const Resource& resource, std::size_t ground) {
    std::vector<std::size_t> grounds = resource.fallbackGrounds;
    if (std::erase(grounds, ground) == 0) {
        grounds.push_back(ground);
    }
    Json ids = Json::array();
    for (const std::size_t each : grounds) {
        ids.push_back(rules.grounds[each].id);
    }
    return Edit::setJson(resourcePath(resource) / "fallback_grounds", std::move(ids));
}

Edit groundAdded(const std::string& id, const std::string& name) {
    const SiteRule flat{SiteRule::Form::Count, {}, {.classes = setOf(Trait::Flat), .atLeast = 1}};
    return Edit::setJson(rulesPath() / "grounds" / id,
                         {{"name", name}, {"site", siteRuleJson(flat, traitIds)}});
}

std::string freeGroundId(const Rules& rules, std::string_view name) {
    std::string stem = lowerAscii(name.substr(0, 36));
    std::ranges::replace(stem, ' ', '_');
    stem = isValidId(stem) ? stem : "ground";
    std::string id = stem;
    for (int number = 2; findById(rules.grounds, id) != nullptr; ++number) {
        id = stem + '_' + std::to_string(number);
    }
    return id;
}

} // namespace lw::hexworld
