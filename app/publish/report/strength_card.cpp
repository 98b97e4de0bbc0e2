#include "app/publish/report/strength_card.h"

#include "app/publish/html_table.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>

#include <cmath>

namespace lw::app {
namespace {

constexpr std::size_t biomesInStrengthCard = 12;
/// So that a well-balanced project's bars look short.
constexpr double leastReachOfStrengthBars = 0.15;

struct StrengthLine {
    const village::Biome* biome;
    double now;
    /// Nothing if the baseline lacks the biome, or has no strengths.
    std::optional<double> before;

    /// In hundredths, as the two are shown.
    long change() const { return std::lround(100 * now) - std::lround(100 * before.value_or(now)); }
};

std::vector<StrengthLine> strengthLinesOf(const ReportFacts& facts) {
    std::vector<StrengthLine> lines;
    const std::vector<village::Biome>& biomes = facts.project.village().biomes;
    lines.reserve(biomes.size());
    for (std::size_t index = 0; index < biomes.size(); ++index) {
        const auto old = facts.strengthsBefore
                             ? indexOfId(facts.before->village().biomes, biomes[index].id, "biome")
                             : fail({});
        lines.push_back({&biomes[index], facts.strengths->biomes[index].strength,
                         old ? std::optional(facts.strengthsBefore->biomes[*old].strength) : std::nullopt});
    }
    std::ranges::stable_sort(lines, std::greater(), [](const StrengthLine& line) {
        return std::tuple(!line.before, std::abs(line.change()), std::abs(line.now - 1));
    });
    lines.resize(std::min(lines.size(), biomesInStrengthCard));
    std::ranges::stable_sort(lines, std::greater(), &StrengthLine::now);
    return lines;
}

std::string strengthBarHtml(const StrengthLine& line, double reach) {
    const auto percent = [reach](double strength) { return 50 + 50 * (strength - 1) / reach; };
    return fmt::format(
        R"(<div class="bar"><i style="left:{:.1f}%;width:{:.1f}%;background:{}"></i>{}</div>)",
        percent(std::min(line.now, 1.0)), std::abs(percent(line.now) - 50), line.biome->color.hex(),
        line.change() != 0 ? fmt::format(R"(<u style="left:{:.1f}%"></u>)", percent(*line.before)) : "");
}

std::string strengthChangeText(const StrengthLine& line) {
    const long change = line.change();
    return !line.before ? "new"
           : change == 0
               ? ""
               : (change > 0 ? "+" : "−") + fixedNumber(static_cast<double>(std::abs(change)) / 100, 2);
}

} // namespace

StrengthCard strengthCardOf(const ReportFacts& facts) {
    if (!facts.strengths) {
        return {"", "<p>No basket can be delivered, so no village has a worth.</p>\n"};
    }
    const std::vector<StrengthLine> lines = strengthLinesOf(facts);
    const bool compares = facts.strengthsBefore != nullptr && facts.notes.count() > 0;
    double reach = leastReachOfStrengthBars;
    for (const StrengthLine& line : lines) {
        reach = std::max({reach, std::abs(line.now - 1), std::abs(line.before.value_or(1) - 1)});
    }
    std::string rows;
    for (const StrengthLine& line : lines) {
        const std::string now = fixedNumber(line.now, 2);
        rows += fmt::format(
            "<tr><th scope=\"row\">{}</th><td>{}</td>{}</tr>\n",
            dottedName(line.biome->shortName, line.biome->color), strengthBarHtml(line, reach),
            compares
                ? fmt::format(
                      R"(<td class="number">{}</td><td class="number"><b>{}</b></td><td class="number">{}</td>)",
                      line.before ? fixedNumber(*line.before, 2) : "–", now, strengthChangeText(line))
                : fmt::format(R"(<td class="number"><b>{}</b></td>)", now));
    }
    std::string headings;
    for (const char* heading :
         compares ? std::vector{"Before", "After", "Change"} : std::vector{"Strength"}) {
        headings += fmt::format(R"(<th scope="col" class="number">{}</th>)", heading);
    }
    const std::size_t biomes = facts.project.village().biomes.size();
    const std::string cut =
        lines.size() < biomes
            ? fmt::format(R"( These {} {}: <a href="#strength">all {} below</a>.)", lines.size(),
                          compares ? "moved most" : "lie furthest from the mean", biomes)
            : "";
    const bool marks =
        std::ranges::any_of(lines, [](const StrengthLine& line) { return line.change() != 0; });
    return {
        "what a village is worth to a realm; 1 is the mean",
        fmt::format("<table class=\"strength\">\n<thead><tr><th scope=\"col\">Biome</th>"
                    "<th scope=\"col\" class=\"mean\">Mean</th>{}</tr></thead>\n<tbody>\n{}</tbody></table>\n"
                    "<p class=\"note\">{}Over {}{}.{}</p>\n",
                    headings, rows, marks ? "A ring marks the strength before. " : "",
                    io::escapeMarkup(facts.strengths->casesText()),
                    facts.strengths->assumed.empty() ? "" : "; rests on assumed values", cut)};
}

} // namespace lw::app
