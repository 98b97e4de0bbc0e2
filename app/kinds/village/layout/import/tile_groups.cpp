#include "app/kinds/village/layout/import/tile_groups.h"

#include "app/paint/qt_values.h"

#include <numeric>

namespace lw::app {
namespace {

std::string_view colorFamilyOf(const QColor& color) {
    const int hue = color.hsvHue();
    if (color.value() < 60) {
        return "black";
    }
    if (color.hsvSaturation() < 45) {
        return color.value() > 215 ? "white" : "grey";
    }
    if (hue < 12 || hue >= 335) {
        return "red";
    }
    if (hue < 66) {
        return color.value() > 200 ? "yellow" : "brown";
    }
    return hue < (color.value() < 130 ? 195 : 170) ? "green" : hue < 260 ? "blue" : "purple";
}

/// Pixels vote, since the average of sand and sea is neither. Black counts for little, as it is often
/// outline.
QString mainColorOf(const QImage& picture) {
    std::map<std::string_view, int> votes;
    int clear = 0;
    int solid = 0;
    const int step = 1 + picture.width() / 24;
    for (int y = 0; y < picture.height(); y += step) {
        for (int x = 0; x < picture.width(); x += step) {
            const QColor color = picture.pixelColor(x, y);
            ++(color.alpha() < 128 ? clear : solid);
            if (const std::string_view family = colorFamilyOf(color); color.alpha() >= 128) {
                votes[family] += family == "black" ? 1 : 3;
            }
        }
    }
    if (clear > 4 * solid) {
        return "Mostly empty";
    }
    return "Mostly " +
           qt(std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first);
}

} // namespace

std::vector<TileGroup> tileGroupsOf(const VillageDraft& draft) {
    const std::vector<io::TileMeaning>& meanings = draft.meanings();
    std::map<std::string, int> sharers;
    for (const io::TileMeaning& meaning : meanings) {
        ++sharers[meaning.sharedName()];
    }
    std::vector<TileGroup> groups;
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const io::TileMeaning& meaning = meanings[index];
        const std::string& shared = meaning.sharedName();
        const QImage picture = draft.pictureOf(meaning.id);
        const QString name =
            shared.empty() ? (picture.isNull() ? QString("Without a picture") : mainColorOf(picture))
            : sharers[shared] > 1 || meaning.name.empty() ? qt(shared)
                                                          : QString("With a name of their own");
        auto group = std::ranges::find(groups, name, &TileGroup::name);
        if (group == groups.end()) {
            group = groups.insert(group, {name});
        }
        group->members.push_back(index);
    }
    std::ranges::stable_sort(groups, std::greater(), [&meanings](const TileGroup& group) {
        return std::accumulate(
            group.members.begin(), group.members.end(), 0,
            [&meanings](int sum, std::size_t member) { return sum + meanings[member].count; });
    });
    if (groups.size() == 1 && meanings.front().sharedName().empty()) {
        groups.front().name = "All";
    }
    return groups;
}

} // namespace lw::app
