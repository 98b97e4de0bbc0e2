#include "app/map_art/landscape/scenery_art.h"

#include "app/paint/sprites.h"

#include <array>
#include <map>
#include <tuple>

namespace lw::app {
namespace {

/// Dragging a terrain's colour would otherwise keep a set of hills for every shade on the way.
constexpr std::size_t mostKeptProps = 1024;
constexpr QRgb groundGrey = 0xFF808080U;

/// In the order of `Prop`.
constexpr std::array<PropArt, 18> propArts{{{"oak", 5, 0.3, 0.66, 0.32},
                                            {"fir", 3, 0.27, 0.78, 0.12},
                                            {"spruce", 3, 0.24, 0.78, 0.1},
                                            {"canopy", 4, 0.38, 0.58, 0.36},
                                            {"palm", 3, 0.2, 0.76, 0.34},
                                            {"hill", 5, 0.45, 0.35, 0.24, true},
                                            {"crag", 5, 0.45, 0.6, 0.17, true},
                                            {"peak", 6, 0.45, 0.76, 0.17, true},
                                            {"tuft", 3, 0.3, 0.4, 0.3, false, true},
                                            {"straw", 3, 0.3, 0.45, 0.3, false, true},
                                            {"dune", 3, 0.46, 0.25, 0.2, false, true},
                                            {"stones", 3, 0.36, 0.3, 0.25, false, true},
                                            {"drift", 3, 0.46, 0.22, 0.2, false, true},
                                            {"field", 3, 0.46, 0.4, 0.4, false, true},
                                            {"pool", 3, 0.44, 0.3, 0.36, false, true},
                                            {"reeds", 2, 0.25, 0.65, 0.25},
                                            {"wave", 2, 0.45, 0.2, 0.4, false, true},
                                            {"floe", 6, 0.4, 0.6, 0.42}}};

/// In the order of `Cover`.
constexpr std::array<Sowing, 13> sowings{{{},
                                          {Prop::Tuft, Prop::Tuft, 0, 2.4, 0.32, 20},
                                          {Prop::Straw, Prop::Straw, 0, 2.4, 0.32, 20},
                                          {Prop::Dune, Prop::Dune, 0, 1.4, 1, 9},
                                          {Prop::Stones, Prop::Straw, 40, 2.2, 0.38, 18},
                                          {Prop::Drift, Prop::Drift, 0, 1, 0.9, 12},
                                          {Prop::Field, Prop::Field, 0, 3, 0.54, 14},
                                          {Prop::Pool, Prop::Reeds, 40, 5, 0.52, 7},
                                          {Prop::Oak, Prop::Fir, 22, 8.5, 0.6, 3, true},
                                          {Prop::Spruce, Prop::Fir, 25, 8, 0.62, 3, true},
                                          {Prop::Canopy, Prop::Palm, 30, 8.5, 0.64, 3, true},
                                          {Prop::Wave, Prop::Wave, 0, 0.07, 0.7, 14},
                                          {Prop::Floe, Prop::Floe, 0, 2, 1.6, 3}}};

} // namespace

const PropArt& propArtOf(Prop prop) {
    return propArts[static_cast<std::size_t>(prop)];
}

const Sowing& sowingOf(Cover cover) {
    return sowings[static_cast<std::size_t>(cover)];
}

Sprite& spriteOfProp(Prop prop, int picture, QRgb color) {
    // Never freed: sprites must not outlive the application object, and statics would.
    static auto* const kept = new std::map<std::tuple<Prop, int, QRgb>, Sprite>;
    const PropArt& art = propArtOf(prop);
    const QRgb ground = art.takesColor ? color : groundGrey;
    if (const auto found = kept->find({prop, picture, ground}); found != kept->end()) {
        return found->second;
    }
    if (kept->size() == mostKeptProps) {
        kept->clear();
    }
    const auto recolor = [ground](const QColor& own) {
        return own.rgb() == groundGrey ? QColor(ground) : own;
    };
    const QString name = QString("landscape/%1_%2").arg(art.name).arg(picture + 1);
    return kept->try_emplace({prop, picture, ground}, name, recolor).first->second;
}

} // namespace lw::app
