#include "core/placement/site_words.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace lw {
namespace {

using Form = SiteRule::Form;

std::string classesInWords(ClassSet chosen, const std::vector<TileClass>& classes) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        if (chosen.contains(index)) {
            names.push_back(lowerAscii(classes[index].name));
        }
    }
    return listInWords(names, "or");
}

std::string clauseInWords(const CountClause& clause, const std::vector<TileClass>& classes) {
    const std::string what =
        classesInWords(clause.classes, classes) +
        (clause.without.bits != 0 ? " without " + classesInWords(clause.without, classes) : "");
    std::string where = clause.within == 0 ? "under it" : "within " + counted(clause.within, "tile");
    if (clause.from > 0) {
        where = clause.within == 1 ? "beside it"
                : clause.from == clause.within
                    ? fmt::format("{} tiles away", clause.from)
                    : fmt::format("{} to {} tiles away", clause.from, clause.within);
    }
    if (clause.atMost == 0) {
        return fmt::format("no {} {}", what, where);
    }
    if (clause.atLeast == 1 && !clause.atMost) {
        return fmt::format("{} {}", what, where);
    }
    std::string amount = "at least " + counted(clause.atLeast, "tile");
    if (clause.atMost) {
        amount = (clause.atLeast == 0               ? "at most "
                  : clause.atLeast == clause.atMost ? "exactly "
                                                    : fmt::format("{} to ", clause.atLeast)) +
                 counted(*clause.atMost, "tile");
    }
    return fmt::format("{} of {} {}", amount, what, where);
}

std::string centreInWords(const CountClause& clause) {
    const std::string tiles = clause.within == centreDistances.max
                                  ? "at least " + counted(clause.from, "tile")
                              : clause.from == clause.within ? counted(clause.from, "tile")
                              : clause.from == 0             ? "at most " + counted(clause.within, "tile")
                                                 : fmt::format("{} to {} tiles", clause.from, clause.within);
    return fmt::format("a place {} from the centre", tiles);
}

} // namespace

std::string describe(const SiteRule& rule, const std::vector<TileClass>& classes) {
    if (rule.form == Form::Count) {
        return clauseInWords(rule.clause, classes);
    }
    if (!rule.isGroup()) {
        return rule.form == Form::Centre ? centreInWords(rule.clause) : "a place reachable from the clearing";
    }
    std::vector<std::string> parts;
    for (const SiteRule& part : rule.parts) {
        const std::string words = describe(part, classes);
        parts.push_back(words.empty() ? "anything" : part.parts.size() > 1 ? '(' + words + ')' : words);
    }
    if (rule.form == Form::Not) {
        return "anything but " + parts.front();
    }
    return rule.form == Form::All ? join(parts, ", and ")
           : parts.empty()        ? "one of no alternatives"
                                  : join(parts, ", or ");
}

std::optional<std::string> failingClause(const SiteRule& rule, const std::vector<TileClass>& classes,
                                         const std::function<int(const CountClause&)>& countOf,
                                         SitePlace place) {
    const auto needs = [&] { return "needs " + describe(rule, classes); };
    if (rule.form == Form::Count) {
        const int count = countOf(rule.clause);
        if (rule.clause.allows(count)) {
            return std::nullopt;
        }
        return fmt::format("{}; here there {}", needs(),
                           count == 0   ? "is none"
                           : count == 1 ? "is 1"
                                        : fmt::format("are {}", count));
    }
    if (rule.form == Form::Centre) {
        const bool holds = place.fromCentre >= rule.clause.from && place.fromCentre <= rule.clause.within;
        return holds ? std::nullopt
                     : std::optional(fmt::format("{}; here it is {}", needs(), place.fromCentre));
    }
    if (rule.form == Form::Reachable) {
        return place.reachable ? std::nullopt : std::optional(needs() + "; no walk leads here");
    }
    std::vector<std::string> failures;
    for (const SiteRule& part : rule.parts) {
        if (auto failure = failingClause(part, classes, countOf, place)) {
            failures.push_back(std::move(*failure));
        }
    }
    if (rule.form == Form::All) {
        return failures.empty() ? std::nullopt : std::optional(failures.front());
    }
    if (rule.form == Form::Not) {
        return failures.empty() ? std::optional(needs()) : std::nullopt;
    }
    if (failures.size() < rule.parts.size()) {
        return std::nullopt;
    }
    return failures.empty() ? needs() : join(failures, ". Or else it ");
}

} // namespace lw
