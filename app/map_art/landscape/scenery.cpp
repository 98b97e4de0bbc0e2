#include "app/map_art/landscape/scenery.h"

#include "app/map_art/landscape/color_blend.h"
#include "core/base/random.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lw::app {
namespace {

/// A prop that has no room shrinks by this much a time. Few sizes mean few pictures to keep.
constexpr double propShrink = 0.87;
/// How far past the waterline a prop must keep, as a height.
constexpr float propClearance = 0.1F;
/// In tiles. A narrower one can't reach past the tiles next to its own.
constexpr double widestSmallProp = 0.9;
constexpr int smallestReliefTile = 3;
constexpr QRgb bareRock = 0xFFA89C98U;

/// Places in a circle of radius 1, of which the first few are always evenly spread. Each tile starts at its
/// own bearing, so that they make no rows.
QPointF sunflowerSeed(int index, int count, int bearing) {
    constexpr int bearings = 89;
    static const auto directions = [] {
        std::array<QPointF, bearings> all;
        for (int i = 0; i < bearings; ++i) {
            all[i] = {std::cos(2 * std::numbers::pi * i / bearings),
                      std::sin(2 * std::numbers::pi * i / bearings)};
        }
        return all;
    }();
    return directions[(bearing + 34 * index) % bearings] * std::sqrt((index + 0.5) / count);
}

/// Strews one tile.
class Sower {
public:
    Sower(const LandGrid& grid, const Ground& ground, const Rivers& rivers, Tile tile, int tileSize,
          std::vector<PlacedProp>& props)
        : grid_(grid), ground_(ground), rivers_(rivers), props_(props), tile_(tile),
          land_(grid.tiles[grid.size.indexOf(tile)]), tileSize_(tileSize),
          random_(tile.y * 1024 + tile.x, "scenery"), centre_(grid.centreOf(tile)) {}

    void sow() {
        if (land_.relief == Relief::Flat || land_.water) {
            sowCover(sowingOf(land_.cover));
        } else if (tileSize_ >= smallestReliefTile) {
            land_.relief == Relief::Hills ? raiseHills() : raiseMountains();
        }
    }

private:
    const LandTile& landAt(Tile position) const {
        return grid_.tiles[grid_.size.indexOf(shownAt(grid_.size, grid_.wraps, position))];
    }
    /// From -1 to 1.
    double chance() { return random_.below(2001) / 1000.0 - 1; }
    QPointF jitter(double reach) {
        const double east = chance();
        return QPointF(east, chance()) * (grid_.isSwatch() ? 0 : reach);
    }
    double varied(double side) { return random_.below(3) == 0 ? side * propShrink : side; }
    Prop pick(const Sowing& sowing) {
        return random_.below(100) < sowing.otherPercent ? sowing.other : sowing.usual;
    }
    double woodScale() const { return tileSize_ < 9 ? 1.6 : tileSize_ < 22 ? 1.3 : 1; }

    void sowCover(const Sowing& sowing) {
        if (sowing.count == 0 || (tileSize_ < sowing.smallestTile && !grid_.isSwatch())) {
            return;
        }
        const double scale = sowing.isWood || grid_.isSwatch() ? woodScale() : 1;
        const int count = std::max(static_cast<int>(sowing.count / (scale * scale) + (chance() + 1) / 2),
                                   grid_.isSwatch() ? 1 : 0);
        const int bearing = random_.below(1000);
        for (int i = 0; i < count; ++i) {
            const Prop prop = pick(sowing);
            const QPointF middle = centre_ + 0.52 * sunflowerSeed(i, count, bearing) + jitter(0.07);
            place(prop, middle, varied(sowing.side * scale),
                  (i == 0 && count > 1) || prop == Prop::Floe ? 6 : 3);
        }
    }

    void raiseHills() {
        const Sowing& sowing = sowingOf(land_.cover);
        const QRgb color = opaque(blend(land_.color, 0xFFB4B858U, sowing.isWood ? 104 : land_.cold ? 0 : 36));
        if (!sowing.isWood) {
            const double lean = random_.below(2) == 0 ? 0.2 : -0.2;
            if (tileSize_ >= 9) {
                place(Prop::Hill, centre_ + QPointF(lean, -0.22) + jitter(0.1), varied(1), 3, color);
            }
            place(Prop::Hill, centre_ + QPointF(-0.5 * lean, 0.12) + jitter(0.12), varied(1.32), 9, color);
            return;
        }
        // Trees stand behind the hill and at its ends, and leave its face bare.
        if (!place(Prop::Hill, centre_ + QPointF(0, 0.08) + jitter(0.17), varied(1.5), 9, color)) {
            return;
        }
        const PlacedProp hill = props_.back();
        constexpr std::array<QPointF, 5> spots{
            {{-0.33, -0.06}, {0.34, -0.04}, {0.04, -0.36}, {-0.2, -0.33}, {0.26, -0.26}}};
        for (const QPointF spot : std::span(spots).first(tileSize_ < 22 ? 3 : 5)) {
            const Prop prop = pick(sowing);
            place(prop, hill.foot + spot * hill.side + jitter(0.05),
                  sowing.side * woodScale() * propShrink * propShrink, 4);
        }
    }

    void raiseMountains() {
        const TileGeometry geometry(grid_.shape, 1);
        const QRgb color = opaque(blend(bareRock, land_.color, 64));
        int range = 0;
        for (int side = 0; side < geometry.sideCount() && !grid_.isSwatch(); ++side) {
            const Tile beside = geometry.across(tile_, side);
            const LandTile& other = landAt(beside);
            if (other.relief != Relief::Mountains || other.cleared) {
                continue;
            }
            ++range;
            // Lesser crags join the peaks into a range.
            if (side < geometry.sideCount() / 2 && tileSize_ >= 9 && random_.below(5) < 2) {
                place(Prop::Crag, (centre_ + grid_.centreOf(beside)) / 2 + jitter(0.15), varied(1.06), 2,
                      color);
            }
        }
        const bool high = random_.below(geometry.sideCount() + 2) <= range;
        place(high || land_.cold || grid_.isSwatch() ? Prop::Peak : Prop::Crag,
              centre_ + QPointF(0, -0.1) + jitter(0.2), varied(high ? 1.85 : 1.61), 12, color);
    }

    /// Moves the prop away from what is in its way, and shrinks it, up to `tries` times.
    bool place(Prop prop, QPointF middle, double side, int tries, QRgb color = 0) {
        const PropArt& art = propArtOf(prop);
        const auto picture = static_cast<std::uint8_t>(random_.below(art.pictures));
        const bool nearShore =
            !grid_.isSwatch() && ground_.stepsToShore(tile_) <= (side < widestSmallProp ? 1 : 2);
        const double rowsATile = grid_.shape == GridShape::Square ? 1 : 2 / std::numbers::sqrt3;
        // A hill or mountain must show, so in the end it may stand before a river.
        const int riverTries = tries > 6 ? 4 : tries;
        for (int attempt = 0; attempt < tries; ++attempt, side *= propShrink) {
            const double half = art.height * side * rowsATile / 2;
            const std::array probes{QPointF(-art.halfWidth * side, half),
                                    QPointF(art.halfWidth * side, half),
                                    QPointF(-art.shoulder * side, -half / 3),
                                    QPointF(art.shoulder * side, -half / 3),
                                    QPointF(0, -half),
                                    QPointF(0, half + 0.08 * side),
                                    QPointF()};
            std::array<QPointF, probes.size()> probed;
            std::ranges::transform(probes, probed.begin(),
                                   [middle](QPointF probe) { return middle + probe; });
            const Batch<float> heights =
                nearShore ? heightsAt(ground_.cells(), placesOf(probed)) : Batch<float>();
            QPointF push;
            bool fits = true;
            for (std::size_t index = 0; index < probes.size(); ++index) {
                if ((nearShore && (land_.water ? -heights[index] : heights[index]) < propClearance) ||
                    isOutOfBounds(probed[index]) || (attempt < riverTries && rivers_.runsAt(probed[index]))) {
                    push -= probes[index];
                    fits = false;
                }
            }
            if (fits) {
                props_.push_back({prop, picture, color, middle + QPointF(0, half), side});
                return true;
            }
            middle += 0.12 * push + 0.25 * (driftedCentre() - middle);
        }
        return false;
    }

    QPointF driftedCentre() {
        if (!driftedCentre_) {
            const Places drifts = driftsAt(ground_.cells(), placesOf({&centre_, 1}));
            driftedCentre_ = centre_ + QPointF(drifts.x[0], drifts.y[0]);
        }
        return *driftedCentre_;
    }

    bool isOutOfBounds(QPointF place) const {
        if (grid_.isSwatch()) {
            return !QRectF(0, 0, 1, 1).contains(place);
        }
        if (land_.cover != Cover::Floes) {
            return false;
        }
        const int row = qFloor(place.y());
        const LandTile& under = landAt({qFloor(place.x() - grid_.shiftOf(row)), row});
        return under.water && under.cover != Cover::Floes;
    }

    const LandGrid& grid_;
    const Ground& ground_;
    const Rivers& rivers_;
    std::vector<PlacedProp>& props_;
    Tile tile_;
    const LandTile& land_;
    int tileSize_;
    RandomStream random_;
    QPointF centre_;
    std::optional<QPointF> driftedCentre_;
};

} // namespace

std::vector<PlacedProp> sceneryOf(const LandGrid& grid, const Ground& ground, const Rivers& rivers,
                                  TileRect tiles, int tileSize) {
    std::vector<PlacedProp> props;
    props.reserve(tiles.size().area());
    forEachTile(tiles, [&](Tile position) {
        const Tile tile = shownAt(grid.size, grid.wraps, position);
        if (tile.y != position.y || (!grid.wraps && tile.x != position.x) ||
            grid.tiles[grid.size.indexOf(tile)].cleared) {
            return;
        }
        const std::size_t first = props.size();
        Sower(grid, ground, rivers, tile, tileSize, props).sow();
        for (PlacedProp& prop : std::span(props).subspan(first)) {
            prop.foot.rx() += position.x - tile.x;
        }
    });
    const auto standing = std::ranges::stable_partition(
        props, [](const PlacedProp& placed) { return propArtOf(placed.prop).lies; });
    std::ranges::stable_sort(standing, {}, [](const PlacedProp& placed) { return placed.foot.y(); });
    return props;
}

} // namespace lw::app
