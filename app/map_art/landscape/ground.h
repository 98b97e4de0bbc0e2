#pragma once

#include "app/map_art/landscape/ground_noise.h"
#include "app/map_art/landscape/land_tile.h"

#include <array>
#include <span>

namespace lw::app {

/// The colours and widths of a shore. Widths are heights, as `Ground::heightAt` gives them.
namespace shore {
constexpr QRgb sand = 0xFFEFE0AEU;
constexpr QRgb ink = 0xFF2F4A52U;
constexpr QRgb surf = 0xFFA4E6E0U;
constexpr float beachTop = 0.15F;
constexpr float surfDepth = 0.7F;
/// How much of the water's colour is surf at the waterline.
constexpr float surfShare = 0.62F;
/// Near the shore, the height changes by about this much in a tile's width.
constexpr float slope = 1.6F;
} // namespace shore

/// A world's land and water at any place, between its tiles too: coasts wander and terrains run into one
/// another, but the middle of each tile keeps the tile's own ground.
class Ground {
public:
    /// Near the shore it has both colours.
    struct Sample {
        float height = 0;
        /// Its alpha says how sandy a beach would be.
        WideColor land = 0;
        WideColor water = 0;
    };

    /// The four tiles that a place takes its colour from, and how much from each.
    struct Mixture {
        float height = 0;
        std::array<QRgb, 4> land{};
        std::array<float, 4> landShares{};
        std::array<QRgb, 4> water{};
        std::array<float, 4> waterShares{};
    };

    /// Samples further from the shore than this have only their own side's colour.
    static constexpr float twoColoredHeight = 1;

    explicit Ground(const LandGrid& grid);

    /// Above 0 on land and below it on water. It levels off a few tiles from the shore.
    float heightAt(QPointF place) const;
    /// How far the ground that belongs at a place has wandered from it.
    QPointF driftAt(QPointF place) const;
    /// To the nearest tile across the shore, up to a few.
    int stepsToShore(Tile tile) const;
    /// From `first` eastwards, `step` apart, with light and shade.
    void sampleRow(QPointF first, double step, std::span<Sample> samples) const;
    Sample sampleAt(QPointF place) const;
    Mixture mixtureAt(QPointF place) const;

private:
    /// A tile's centre. Both colours are carried on a little way past the shore.
    struct Cell {
        float height = 0;
        /// Steps to the nearest tile across the shore, up to a few.
        std::uint8_t reach = 0;
        /// All around is deep water of its colour, so there is nothing to work out.
        bool openSea = false;
        WideColor land = 0;
        WideColor water = 0;
        /// Red is how broken the ground is, and blue how much it faces the sun, around 128.
        WideColor relief = 0;
        /// How the land's colour gains on its neighbours with each of two noises.
        std::array<float, 2> spread{};
    };

    /// A place between two neighbours in one row and two in the next.
    struct Between {
        const Cell* north = nullptr;
        const Cell* south = nullptr;
        float alongNorth = 0;
        float alongSouth = 0;
        float down = 0;
        GroundNoise::Values noise;
        float height = 0;
    };

    void measureShores(const LandGrid& grid);
    void colorCells(const LandGrid& grid);
    void findOpenSea();
    GroundNoise::Values noiseAt(float x, float y) const;
    Between locate(float x, float y) const;
    /// `crisp` narrows the band in which terrains meet.
    static std::array<float, 4> sharesAt(const Between& at, WideColor Cell::*color, bool crisp);
    static WideColor colorAt(const Between& at, WideColor Cell::*color, bool crisp);
    static Sample sampleAt(const Between& at, bool crisp);
    std::size_t indexOf(Tile tile) const;

    /// With a margin all round.
    GridSize size_;
    std::vector<Cell> cells_;
    /// Of even and odd rows.
    std::array<float, 2> shifts_{};
    /// Null for a swatch.
    const GroundNoise* noise_;
    /// Fits a whole number of the noise's periods round the world.
    float noiseStretch_;
};

} // namespace lw::app
