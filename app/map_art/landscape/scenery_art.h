#pragma once

#include "app/map_art/landscape/land_tile.h"

// The pictures in resources/art/landscape, and how each cover uses them.
namespace lw::app {

class Sprite;

enum class Prop : std::uint8_t {
    Oak,
    Fir,
    Spruce,
    Canopy,
    Palm,
    Hill,
    Crag,
    Peak,
    Tuft,
    Straw,
    Dune,
    Stones,
    Drift,
    Field,
    Pool,
    Reeds,
    Wave,
    Floe
};

/// A prop's pictures are square and lit from the north-west. Lengths here are shares of their side.
struct PropArt {
    /// The files are NAME_1.svg and so on.
    const char* name = "";
    int pictures = 1;
    /// From its foot to each side and to its top.
    double halfWidth = 0;
    double height = 0;
    /// How far out it reaches at two thirds of its height.
    double shoulder = 0;
    /// Its pictures are painted in a grey that stands for the colour of the ground.
    bool takesColor = false;
    /// It lies on the ground, under all that stands.
    bool lies = false;
};

/// How far down its picture a prop's foot is.
constexpr double propFoot = 0.8;

const PropArt& propArtOf(Prop prop);

/// How a cover is strewn over a tile.
struct Sowing {
    Prop usual = Prop::Tuft;
    Prop other = Prop::Tuft;
    int otherPercent = 0;
    /// How many a tile has close up, on average, and their side in tiles.
    double count = 0;
    double side = 0;
    /// Below this many pixels a tile it would only be speckle.
    int smallestTile = 0;
    /// Woods keep their cover from afar, with fewer and larger trees.
    bool isWood = false;
};

const Sowing& sowingOf(Cover cover);

/// The colour counts only for a prop that takes one. It lasts until the next call. For the GUI thread only.
Sprite& spriteOfProp(Prop prop, int picture, QRgb color);

} // namespace lw::app
