#include "core/base/ids.h"
#include "core/project/references.h"
#include "tests/support/civ5_files.h"
#include "tests/support/edited_worlds.h"
#include "tests/support/hex_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class EditedWorldsTest : public QObject {
    Q_OBJECT

    /// Grass from 2, 2 to 21, 13, with starts at 4, 4 and 4, 12, and Mt Fuji at 14, 4.
    static WorldInHand island(const hexworld::Civ5File& file = civ5Island()) {
        const Project& project = Project::defaults();
        return {project, "hex",
                project.kind("hex").value()->readFile({"maps/Isle.Civ5Map", civ5Bytes(file)}, {}).value()};
    }

    static Marker markerOf(const WorldInHand& hand, std::string_view type, std::size_t index = 0) {
        return PlainHexes(hand.map()).markers(type).at(index);
    }

    static std::vector<Tile> tilesOf(const Map& map, std::string_view type) {
        std::vector<Tile> tiles;
        std::ranges::transform(PlainHexes(map).markers(type), std::back_inserter(tiles), &Marker::tile);
        std::ranges::sort(tiles);
        return tiles;
    }

    static QString problemWith(const std::string& assignment) {
        const auto edited = island().saved().with({Edit::parse("worlds.world_1." + assignment).value()});
        return QString::fromStdString(describe(problemsOf(edited)));
    }

private slots:
    void anUntouchedWorldIsItsMapWhateverTheSettingsBecome() {
        for (const char* kind : {"hex", "classic"}) {
            for (const Seed seed : {1, 2, 3}) {
                WorldInHand hand(Project::defaults(), kind, seed);
                hand.project = projectWith({"hex.generator.size=duel", "classic.generator.land=2"});
                Map generated =
                    Project::defaults().kind(kind).value()->generator(0)->generate(seed, StageIndex::Last);
                Map kept = hand.map();
                for (const char* id : {"terrain", "elevation", "feature", "resource", "wonder", "quantity",
                                       "river", "food", "special", "land_value"}) {
                    const Layer* layer = findById(generated.layers, id);
                    QVERIFY2(layer == nullptr || layer->cells == findById(kept.layers, id)->cells, id);
                }
                for (const char* type : {"start", "city_state", "wonder", "hut", "spring"}) {
                    QVERIFY2(tilesOf(generated, type) == tilesOf(kept, type), type);
                }
                QVERIFY(std::ranges::is_permutation(generated.rivers, kept.rivers));
                QCOMPARE(hand.flags(), "");
                QCOMPARE(hand.saved().numberAt(JsonPath("format")), 2);
            }
        }
    }

    void anOpenedFileKeepsItsNamesAndNeedsTheFileNoMore() {
        const WorldInHand hand = island(civ5Empires());
        const PlainHexes map(hand.map());
        QCOMPARE(hand.world.name, "Isle");
        QCOMPARE(map.at("feature", {9, 9}), "FEATURE_FALLOUT");
        QCOMPARE(map.markers("start").at(0).label, "Rome");
        QCOMPARE(map.markers("city").back().label, "Camp 100%");
        QCOMPARE(map.number("quantity", {5, 4}), 6);
    }

    void shoresAndLakesFollowThePaint() {
        WorldInHand hand = island();
        hand.paint({"terrain", "ocean"}, {{10, 7}, {11, 8}});
        QCOMPARE(PlainHexes(hand.map()).at("terrain", {10, 7}), "lake");
        hand.paint({"terrain", "ocean"}, {{10, 9}, {14, 13}});
        const PlainHexes bay(hand.map());
        QCOMPARE(bay.at("terrain", {10, 7}), "coast");
        QCOMPARE(bay.at("terrain", {10, 11}), "coast");
        QCOMPARE(bay.at("terrain", {12, 11}), "ocean");
        hand.paint({"terrain", "desert"}, {{12, 11}, {12, 11}});
        const PlainHexes islet(hand.map());
        QVERIFY(std::ranges::all_of(islet.around({12, 11}),
                                    [&](Tile tile) { return islet.at("terrain", tile) == "coast"; }));

        std::vector<Tile> all;
        forEachTile(hand.world.now.size, [&](Tile tile) { all.push_back(tile); });
        hand.editing->restore(hand.world, all);
        QVERIFY(hand.world.now == hand.world.original);
    }

    void aStrokeKeepsToItsElementAndOneTileIsOnlyFlagged() {
        WorldInHand hand = island();
        hand.paint({"feature", "forest"}, {{0, 8}, {3, 8}});
        QCOMPARE(PlainHexes(hand.map()).at("feature", {1, 8}), "");
        QCOMPARE(PlainHexes(hand.map()).at("feature", {2, 8}), "forest");
        QCOMPARE(hand.flags(), "");
        hand.paint({"feature", "forest"}, {{0, 8}, {0, 8}});
        hand.paint({"resource", "fish"}, {{9, 4}, {10, 4}});
        QCOMPARE(PlainHexes(hand.map()).at("feature", {0, 8}), "forest");
        LW_VERIFY_CONTAINS(hand.flags(), "Forest needs grass, plains or tundra (at 0, 8).");
        LW_VERIFY_CONTAINS(hand.flags(), "(at 9, 4 and 1 more).");
        hand.paint({"terrain", "ocean"}, {{5, 4}, {6, 5}});
        const PlainHexes map(hand.map());
        QVERIFY(map.at("resource", {5, 4}).empty() && map.at("feature", {6, 5}).empty());
    }

    void aRiverRunsToTheWaterWhicheverWayItIsDrawn() {
        const HexGrid grid = island().map().hexGrid();
        const HexCorner spring = cornerOf(grid, {10, 5}, HexSide::East);
        const HexCorner sea = cornerOf(grid, {10, 0}, HexSide::East);
        for (const std::vector<HexCorner>& corners : {std::vector{spring, sea}, {sea, spring}}) {
            WorldInHand hand = island();
            hand.editing->paint(hand.world, {"river", "river"}, {{}, corners});
            const Map map = hand.map();
            const auto first = std::ranges::find_if(map.rivers, [&](const RiverEdge& edge) {
                return endsOf(grid, {edge.tile, edge.side, edge.clockwise}).first == spring;
            });
            QVERIFY(first != map.rivers.end() && first->flow == 1);
            QCOMPARE(std::ranges::max(map.rivers, {}, &RiverEdge::flow).flow, std::ssize(map.rivers) - 2);
            QCOMPARE(hand.flags(), "");
            hand.paint({"river", ""}, {{8, 2}, {12, 2}});
            LW_VERIFY_CONTAINS(hand.flags(), "A river ends on dry land");
        }
    }

    void aStartGoesAnywhereAndIsFlagged() {
        WorldInHand hand = island();
        QVERIFY(!hand.editing->move(hand.world, markerOf(hand, "start"), {4, 12}));
        QVERIFY(hand.editing->move(hand.world, markerOf(hand, "start"), {1, 12}));
        QCOMPARE(markerOf(hand, "start").tile, (Tile{1, 12}));
        LW_VERIFY_CONTAINS(hand.flags(), "A start is on water (at 1, 12).");
        LW_VERIFY_CONTAINS(hand.flags(), "A start is 3 tiles from another start, but should be 9 or more");
        hand.editing->remove(hand.world, markerOf(hand, "start"));
        hand.editing->remove(hand.world, markerOf(hand, "start"));
        QVERIFY(tilesOf(hand.map(), "start").empty());
    }

    void aWonderTakesItsMountainWithIt() {
        WorldInHand hand = island();
        QVERIFY(hand.editing->move(hand.world, markerOf(hand, "wonder"), {6, 5}));
        const PlainHexes moved(hand.map());
        QVERIFY(moved.at("wonder", {14, 4}).empty() && moved.at("elevation", {14, 4}) == "flat");
        QVERIFY(moved.at("wonder", {6, 5}) == "mt_fuji" && moved.at("elevation", {6, 5}) == "mountain");
        LW_VERIFY_CONTAINS(hand.flags(), "Fuji needs");
        QVERIFY(hand.editing->move(hand.world, markerOf(hand, "wonder"), {14, 4}));
        QVERIFY(hand.world.now == hand.world.original);
    }

    void fishMayLieOnTheCoastThatAWonderMakes() {
        WorldInHand hand = island();
        hand.paint({"resource", "fish"}, {{23, 8}, {23, 8}});
        LW_VERIFY_CONTAINS(hand.flags(), "Fish needs");
        const std::vector<Piece> pieces = hand.editing->pieces();
        QVERIFY(hand.editing->add(hand.world, *findById(pieces, "krakatoa"), {0, 8}));
        QCOMPARE(PlainHexes(hand.map()).at("terrain", {23, 8}), "coast");
        QVERIFY2(!hand.flags().contains("Fish needs"), qPrintable(hand.flags()));
    }

    void litSitesAreThoseThatRaiseNoFlag() {
        const WorldInHand start(hexProject({"size=tiny", "players=2", "city_states=2", "wonders=1"}), "hex",
                                4);
        for (const Piece& piece : {start.editing->pieces()[0], start.editing->pieces()[1],
                                   *findById(start.editing->pieces(), "el_dorado")}) {
            const std::vector<Tile> sites =
                start.editing->sitesFor(start.world, piece.type, piece.id).value();
            QVERIFY(!sites.empty());
            for (const Tile tile : {sites.front(), sites[sites.size() / 2], sites.back()}) {
                EditedWorld world = start.world;
                QVERIFY(start.editing->add(world, piece, tile) && start.editing->flags(world).empty());
            }
            EditedWorld world = start.world;
            QVERIFY(start.editing->add(world, piece, {0, 0}) && !start.editing->flags(world).empty());
        }
    }

    void thePlacementStagesRunOnAnyTerrain() {
        WorldInHand hand(Project::defaults(), "hex", 5);
        const Map before = hand.map();
        for (const auto& [stage, count] : {std::pair{"wonders", 0},
                                           {"city_states", 0},
                                           {"starts", 4},
                                           {"wonders", 3},
                                           {"city_states", 7},
                                           {"resources", 0}}) {
            hand.editing->place(hand.world, stage, count, 9);
        }
        const PlainHexes map(hand.map());
        QCOMPARE(map.markers("start").size(), 4U);
        QCOMPARE(map.markers("wonder").size(), 3U);
        QCOMPARE(map.markers("city_state").size(), 7U);
        QVERIFY(findById(before.layers, "resource")->cells != findById(map.map().layers, "resource")->cells);
        QVERIFY(std::ranges::all_of(map.markers("start"), [](const Marker& start) {
            return findById(start.stats, "resources")->value > 0;
        }));
        QCOMPARE(hand.flags(), "");
    }

    void aClassicWorldIsPaintedFlaggedAndSettledAgain() {
        WorldInHand hand(Project::defaults(), "classic", 3);
        const Tile start = hand.world.now.places.front().tile;
        hand.paint({"terrain", "ocean"}, {start, start});
        hand.paint({"terrain", "desert"}, {{0, 20}, {2, 24}});
        hand.paint({"terrain", "river"}, {{1, 21}, {1, 23}});
        LW_VERIFY_CONTAINS(hand.flags(), "A start is at sea");
        LW_VERIFY_CONTAINS(hand.flags(), "A river doesn't reach the sea (at 1, 21 and 2 more).");
        hand.editing->place(hand.world, "starts", 3, 1);
        QCOMPARE(tilesOf(hand.map(), "start").size(), 3U);
        QVERIFY(!hand.flags().contains("at sea") && hand.map().warnings.empty());
    }

    void renamesReachAWorldAndRemovalsLoseNothing() {
        WorldInHand hand = island();
        hand.paint({"resource", "iron", 2}, {{9, 4}, {10, 4}});
        Json root = hand.saved().json();
        changeEntryId(root, entriesCalled("resource"), "iron", "ore");
        QCOMPARE(root["worlds"]["world_1"]["paint"]["resource"][4], "9*_ 2*ore");
        QCOMPARE(root["worlds"]["world_1"]["original"]["tiles"]["resource"][4], "5*_ ore");
        LW_VERIFY_CONTAINS(
            QString::fromStdString(join(eraseEntry(root, entriesCalled("resource"), "ore"), " ")),
            "The world \"Isle\" keeps it");
        const Project project = Project::parse(root.dump()).value();
        QCOMPARE(findWorld(project, "hex", "Isle").value().now.at("resource", {9, 4}), "ore");
    }

    void badRowsAreNamed() {
        LW_VERIFY_CONTAINS(problemWith(R"(paint={"terrain":["25*grass"]})"),
                           "paint.terrain.0: is longer than the world's 24 tiles");
        LW_VERIFY_CONTAINS(problemWith(R"(paint={"terrain":["", "_ -"]})"),
                           "leaves tile 1, 1 without its terrain");
        LW_VERIFY_CONTAINS(problemWith(R"(paint={"elevation":["hil"]})"), "flat, hill or mountain");
        LW_VERIFY_CONTAINS(problemWith(R"(paint={"terain":[]})"), "terrain");
        for (const char* run : {"0*a", "-1*a", "*a", "2*", "2*3*a", "a%F", "%FF", "99999999999*a"}) {
            LW_VERIFY_CONTAINS(problemWith(std::string(R"(paint={"feature":[")") + run + "\"]}"),
                               "must be a word");
        }
        LW_VERIFY_CONTAINS(problemWith("places.0.y=12"), "shares tile 4, 12");
        LW_VERIFY_CONTAINS(problemWith("places.0.x=24"), "places.0.x");
        LW_VERIFY_CONTAINS(problemWith("width=30000"), "at most 51200");
        LW_VERIFY_CONTAINS(problemWith("kind=village"), "kind of world");
    }
};

LW_TEST(EditedWorldsTest)

} // namespace lw::test

#include "edited_worlds_test.moc"
