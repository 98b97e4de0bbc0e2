#pragma once

// The measures of a PlanDiagram, in pixels.
namespace lw::app::diagram {

constexpr int margin = 14;
constexpr int gap = 8;
constexpr int narrowestBasket = 138;

constexpr int narrowestCard = 76;
constexpr int bestCard = 170;
/// Unless a name needs more.
constexpr int widestCard = 216;

/// The strip of map at the top of a card, and that with the name under it.
constexpr int groundHeight = 50;
constexpr int headHeight = 80;
constexpr int worksHeight = 21;
/// The same where all cards share one list of buildings.
constexpr int sharedRowHeight = 18;
/// Where a building's name starts, after its picture and count, and the room for the mark after it.
constexpr int nameInset = 45;
constexpr int markWidth = 12;
constexpr int footHeight = 26;
constexpr int footLine = 15;
constexpr int keyHeight = 24;

} // namespace lw::app::diagram
