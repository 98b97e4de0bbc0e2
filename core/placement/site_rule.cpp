#include "core/placement/site_rule.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr NumberRange partCounts{0, 32};

ClassSet readClassSet(const Reader& in, const std::vector<std::string>& classIds, NumberRange count) {
    ClassSet classes;
    for (const Reader& item : in.items(count)) {
        if (const auto index = item.oneOf(classIds, "terrain")) {
            classes.add(*index);
        }
    }
    return classes;
}

Json classSetJson(ClassSet classes, const std::vector<std::string>& classIds) {
    Json ids = Json::array();
    for (std::size_t index = 0; index < classIds.size(); ++index) {
        if (classes.contains(index)) {
            ids.push_back(classIds[index]);
        }
    }
    return ids;
}

CountClause readCountClause(const Reader& in, const std::vector<std::string>& classIds,
                            ClassesPerTile perTile) {
    CountClause clause{readClassSet(in["count"], classIds, {1, 64})};
    if (perTile == ClassesPerTile::Several && in["without"].present()) {
        clause.without = readClassSet(in["without"], classIds, {0, 64});
    }
    clause.from = in["from"].present() ? in["from"].integer(clauseDistances) : 0;
    clause.within = in["within"].present() ? in["within"].integer(clauseDistances) : 0;
    clause.atLeast = in["at_least"].present() ? in["at_least"].integer(clauseCounts) : 0;
    if (in["at_most"].present()) {
        clause.atMost = in["at_most"].integer(clauseCounts);
    }
    if (in.hasProblems()) {
        return clause;
    }
    if (clause.from > clause.within) {
        in["from"].report(fmt::format("must not exceed \"within\", which is {}", clause.within));
    }
    if (clause.atMost && *clause.atMost < clause.atLeast) {
        in["at_most"].report(fmt::format("must not be below \"at_least\", which is {}", clause.atLeast));
    }
    return clause;
}

CountClause readCentreClause(const Reader& in) {
    const CountClause clause{.from = in["from"].present() ? in["from"].integer(centreDistances) : 0,
                             .within = in["within"].present() ? in["within"].integer(centreDistances)
                                                              : static_cast<int>(centreDistances.max)};
    if (in.hasProblems()) {
        return clause;
    }
    if (!in["from"].present() && !in["within"].present()) {
        in.report(R"(needs "from", "within" or both)");
    } else if (clause.from > clause.within) {
        in["from"].report(fmt::format("must not exceed \"within\", which is {}", clause.within));
    }
    return clause;
}

/// The classes whose absence keeps the rule from ever giving `wanted`.
std::optional<ClassSet> obstacleTo(bool wanted, const SiteRule& rule, ClassSet available) {
    if (rule.form == SiteRule::Form::Count) {
        const bool holdsWithNone = rule.clause.atLeast == 0;
        const bool stuck = !rule.clause.classes.overlaps(available) && holdsWithNone != wanted;
        return stuck ? std::optional(rule.clause.classes) : std::nullopt;
    }
    if (!rule.isGroup()) {
        return std::nullopt;
    }
    if (rule.form == SiteRule::Form::Not) {
        return obstacleTo(!wanted, rule.parts.front(), available);
    }
    ClassSet lacking;
    std::size_t stuckParts = 0;
    for (const SiteRule& part : rule.parts) {
        if (const auto obstacle = obstacleTo(wanted, part, available)) {
            lacking.bits |= obstacle->bits;
            ++stuckParts;
        }
    }
    const bool needsEveryPart = (rule.form == SiteRule::Form::All) == wanted;
    const bool stuck = needsEveryPart ? stuckParts > 0 : stuckParts == rule.parts.size();
    return stuck ? std::optional(lacking) : std::nullopt;
}

} // namespace

bool SiteRule::uses(Form wanted) const {
    return form == wanted ||
           std::ranges::any_of(parts, [wanted](const SiteRule& part) { return part.uses(wanted); });
}

SiteRule readSiteRule(const Reader& in, const std::vector<std::string>& classIds, ClassesPerTile perTile) {
    SiteRule rule;
    if (!in.present()) {
        return rule;
    }
    in.expectNoOtherKeys();
    const Reader all = in["all"];
    const Reader any = in["any"];
    const Reader negated = in["not"];
    const Reader count = in["count"];
    const bool hasClearing = perTile == ClassesPerTile::One;
    const bool centre = hasClearing && in["centre"].present();
    const bool reachable = hasClearing && in["reachable"].present();
    const std::array forms{all.present(),   any.present(), negated.present(),
                           count.present(), centre,        reachable};
    if (std::ranges::count(forms, true) != 1) {
        if (!in.hasProblems()) {
            in.report(fmt::format(R"(a site rule has exactly one of "count", {}"all", "any" and "not")",
                                  hasClearing ? R"("centre", "reachable", )" : ""));
        }
    } else if (centre) {
        rule = {SiteRule::Form::Centre, {}, readCentreClause(in["centre"])};
    } else if (reachable) {
        rule.form = SiteRule::Form::Reachable;
        if (!in["reachable"].flag()) {
            rule = {SiteRule::Form::Not, {rule}};
        }
    } else if (count.present()) {
        rule.form = SiteRule::Form::Count;
        rule.clause = readCountClause(in, classIds, perTile);
    } else if (negated.present()) {
        rule.form = SiteRule::Form::Not;
        rule.parts.push_back(readSiteRule(negated, classIds, perTile));
    } else {
        rule.form = all.present() ? SiteRule::Form::All : SiteRule::Form::Any;
        for (const Reader& part : (all.present() ? all : any).items(partCounts)) {
            rule.parts.push_back(readSiteRule(part, classIds, perTile));
        }
    }
    return rule;
}

std::vector<const SiteRule*> clausesOf(const SiteRule& rule) {
    if (rule.form != SiteRule::Form::All) {
        return {&rule};
    }
    std::vector<const SiteRule*> clauses;
    for (const SiteRule& part : rule.parts) {
        const std::vector<const SiteRule*> inner = clausesOf(part);
        clauses.insert(clauses.end(), inner.begin(), inner.end());
    }
    return clauses;
}

Json siteRuleJson(const SiteRule& rule, const std::vector<std::string>& classIds) {
    if (rule.form == SiteRule::Form::Centre) {
        return {{"centre", {{"from", rule.clause.from}, {"within", rule.clause.within}}}};
    }
    if (rule.form == SiteRule::Form::Reachable) {
        return {{"reachable", true}};
    }
    if (rule.isGroup()) {
        Json items = Json::array();
        for (const SiteRule& part : rule.parts) {
            items.push_back(siteRuleJson(part, classIds));
        }
        return rule.form == SiteRule::Form::Not
                   ? Json{{"not", items.front()}}
                   : Json{{rule.form == SiteRule::Form::All ? "all" : "any", items}};
    }
    const CountClause& clause = rule.clause;
    Json json{{"count", classSetJson(clause.classes, classIds)}};
    if (clause.without.bits != 0) {
        json["without"] = classSetJson(clause.without, classIds);
    }
    if (clause.from > 0) {
        json["from"] = clause.from;
    }
    json["within"] = clause.within;
    if (clause.atLeast > 0) {
        json["at_least"] = clause.atLeast;
    }
    if (clause.atMost) {
        json["at_most"] = *clause.atMost;
    }
    return json;
}

std::optional<ClassSet> lackingClasses(const SiteRule& rule, ClassSet available) {
    return obstacleTo(true, rule, available);
}

} // namespace lw
