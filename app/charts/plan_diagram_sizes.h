#pragma once

// The measures of a PlanDiagram, in pixels.
namespace lw::app::diagram {

constexpr int margin = 14;
constexpr int gap = 8;
constexpr int basketWidth = 138;

constexpr int narrowestCard = 76;
/// From this width on, a card has room for text at its full size.
constexpr int namedCard = 150;
constexpr int bestCard = 170;
constexpr int widestCard = 216;

/// The strip of map at the top of a card, and that with the name under it.
constexpr int groundHeight = 50;
constexpr int headHeight = 80;
constexpr int worksHeight = 21;
constexpr int footHeight = 26;
constexpr int keyHeight = 24;

} // namespace lw::app::diagram
