#include "core/base/ids.h"
#include "core/project/entries.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"
#include "tests/core/reference_wonders.h"
#include "tests/support/civ5_files.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class HexProjectTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const MapKind> kind_ = Project::defaults().kind("hex").value();

    std::shared_ptr<const Generator> opened(const hexworld::Civ5File& file) const {
        return kind_->generatorFor(
            {.file = std::make_shared<MapFile>(kind_->readFile({"a.Civ5Map", civ5Bytes(file)}, {}).value())});
    }

    static Project withCell(const Project& project, const char* id, const char* row, const char* column,
                            const CellValue& value) {
        const Table table = buildTable(project, id, {}).value();
        const CellChange change{indexOfId(table.rows, row, "row").value(),
                                indexOfId(table.columns, column, "column").value(), value};
        return project.with(cellEdits(project, table, {change}).value()).value();
    }

private slots:
    void badValuesNameTheirPlace() {
        LW_VERIFY_CONTAINS(problemsWith({"hex.generator.size=standrd"}), "hex.generator.size");
        LW_VERIFY_CONTAINS(problemsWith({"hex.generator.width=257"}), "256");
        LW_VERIFY_CONTAINS(problemsWith({"hex.generator.version=2"}), "newer Landwright");
        LW_VERIFY_CONTAINS(problemsWith({"hex.wonders.rock_of_gibraltar.variant=mine"}), "scripted");
        LW_VERIFY_CONTAINS(
            problemsWith({R"(hex.wonders.krakatoa.site={"count": ["sea"], "without": ["ise"]})"}),
            "hex.wonders.krakatoa.site.without.0");
        LW_VERIFY_CONTAINS(problemsWith({"hex.resources.fish.grounds.coast.least_radius=9"}), "most_radius");
        LW_VERIFY_CONTAINS(problemsWith({"hex.grounds={}"}), "hex.grounds");
        LW_VERIFY_CONTAINS(problemsWith({"hex.wonders.krakatoa.file_id=feature_reef"}),
                           "is that of Great Barrier Reef too");
    }

    void bothEndsOfEveryParameterGiveAMap() {
        const Project project = hexProject({"size=duel"});
        for (const Parameter& parameter : kind_->parameters(0)) {
            Edits edits;
            for (const ParameterChoice& choice : parameter.choices) {
                edits.push_back(Edit::setText(parameter.path, choice.id));
            }
            if (parameter.type == ParameterType::Switch) {
                edits.push_back(Edit::setFlag(parameter.path, true));
            } else if (parameter.type != ParameterType::Choice) {
                edits = {Edit::setNumber(parameter.path, parameter.allowed.min),
                         Edit::setNumber(parameter.path, parameter.allowed.max)};
            }
            for (const Edit& edit : edits) {
                const auto edited = project.with({edit});
                QVERIFY2(edited && !PlainHexes(hexMap(*edited, 1)).markers("start").empty(),
                         parameter.path.text().c_str());
            }
        }
    }

    void editsInTheTablesReachTheMap() {
        Project project = withCell(Project::defaults(), "hex-sizes", "standard", "players", 5.0);
        project = withCell(project, "hex-tiles", "ocean", "gold", 7.0);
        project = withCell(project, "hex-wonders", "krakatoa", "weight", 1000.0);
        project = withCell(project, "hex-wonder-changes", "krakatoa", "terrain", std::string("snow"));
        project = project.with(addEntry(project, entriesCalled("resource"), {"saffron", "Saffron"}).value())
                      .value();
        project = withCell(project, "hex-deposits", "saffron.grass", "tiles_per", 60.0);
        project = withCell(project, "hex-resources", "saffron", "gold", 9.0);
        const PlainHexes world(hexMap(project, 1));
        const std::vector<Marker> wonders = world.markers("wonder");
        QCOMPARE(world.markers("start").size(), 5);
        QCOMPARE(world.at("terrain", findById(wonders, "krakatoa")->tile), "snow");
        QVERIFY(hexMetric(project, world.map(), "resource.saffron") > 0);
        forEachTile(world.map().size, [&](Tile tile) {
            QVERIFY(world.at("resource", tile) != "saffron" || world.number("gold", tile) >= 9);
            QVERIFY(world.at("terrain", tile) != "ocean" || world.at("feature", tile) == "ice" ||
                    world.number("gold", tile) == 7);
        });
    }

    void aFileKeepsItsPlacesAndWhatTheProjectDoesNotKnow() {
        const auto generator = opened(civ5Island());
        const PlainHexes world(generator->generate(1, StageIndex::Last));
        QCOMPARE(world.at("wonder", {14, 4}), "mt_fuji");
        QCOMPARE(world.at("wonder", {18, 8}), "uluru");
        QCOMPARE(world.at("feature", {9, 9}), "FEATURE_FALLOUT");
        QCOMPARE(world.at("resource", {5, 12}), "RESOURCE_COFFEE");
        QVERIFY(world.at("resource", {5, 4}) == "iron" && world.number("quantity", {5, 4}) == 6 &&
                world.number("production", {5, 4}) == 3);
        QVERIFY(world.number("river", {7, 13}) == 1 && world.number("river", {8, 13}) == 1);
        LW_VERIFY_CONTAINS(world.map().warnings.at(0).c_str(), "FEATURE_FALLOUT");
        const std::vector<Marker> starts = world.markers("start");
        QVERIFY(starts.size() == 2 && starts[0].label == "Rome" && starts[0].tile == Tile(4, 4));
        QCOMPARE(findById(starts[0].stats, "to_rival")->value, 8);
        QCOMPARE(world.markers("city_state").at(0).label, "Geneva");
        QCOMPARE(hexMetric(Project::defaults(), world.map(), "wonders"), 2);
        QCOMPARE(hexMetric(Project::defaults(), world.map(), "wonder_to_city_state"),
                 world.distance({18, 8}, {19, 12}));
        ReferenceWonders reference(world, false);
        for (std::size_t index = 0; index < kind_->placeables().size(); ++index) {
            const std::string id = kind_->placeables()[index].id;
            const Eligibility found = generator->eligibility(1, StageIndex::Last, index);
            forEachTile(world.map().size, [&](Tile tile) {
                QCOMPARE(found.refusedBy[world.map().size.indexOf(tile)] == Layer::none,
                         reference.allows(id, tile));
            });
        }
    }

    void aFileWithoutStartsGetsSomeAndIsOtherwiseUnchanged() {
        hexworld::Civ5File file = civ5Island();
        const Map withStarts = opened(file)->generate(1, StageIndex::Last);
        file.players.clear();
        const PlainHexes world(opened(file)->generate(1, StageIndex::Last));
        QCOMPARE(world.markers("start").size(), 8);
        LW_VERIFY_CONTAINS(world.map().warnings.at(0).c_str(), "The file has no starts");
        for (const char* layer : {"terrain", "elevation", "feature", "resource", "wonder"}) {
            QVERIFY(*findById(world.map().layers, layer) == *findById(withStarts.layers, layer));
        }
    }

    void chosenStartsKeepAwayFromAFilesCityStatesAndWonders() {
        hexworld::Civ5File file{.size = {60, 40}, .terrains = {"TERRAIN_GRASS"}, .wonders = {"FEATURE_FUJI"}};
        file.tiles.resize(file.size.area());
        const auto markers = [&](const char* type) {
            return PlainHexes(opened(file)->generate(1, StageIndex::Last)).markers(type);
        };
        // On and beside the tiles that the starts would otherwise take.
        const std::vector<Marker> free = markers("start");
        file.players = {{"MINOR_CIV_GENEVA", true, free.at(0).tile}};
        file.tiles[file.size.indexOf(free.at(5).tile + Tile{1, 0})].wonder = 0;
        QCOMPARE(markers("start").size(), 8);
        for (const Marker& start : markers("start")) {
            QVERIFY(findById(start.stats, "to_city_state")->value >= 7);
            QVERIFY(findById(start.stats, "to_wonder")->value >= 6);
        }
    }

    void playersWithoutATileOfTheirOwnAreNamed() {
        const QString expected = "no tile of their own on the map: Egypt and Siam.";
        hexworld::Civ5File file = civ5Island();
        file.players.insert(file.players.begin() + 1, {{"CIVILIZATION_EGYPT", false, file.players[0].start},
                                                       {"CIVILIZATION_SIAM", false, std::nullopt}});
        LW_VERIFY_CONTAINS(opened(file)->generate(1, StageIndex::Last).warnings.at(0).c_str(), expected);
    }

    void filesOfOddShapesAreStillMeasured() {
        for (const GridSize size : {GridSize{1, 1}, {2, 3}, {1, 300}, {300, 1}}) {
            for (int variant = 0; variant < 8; ++variant) {
                const bool land = (variant & 1) != 0;
                const bool marked = (variant & 2) != 0;
                hexworld::Civ5File file{.size = size,
                                        .wraps = variant >= 4,
                                        .terrains = {land ? "TERRAIN_MOON" : "TERRAIN_OCEAN"},
                                        .wonders = {"FEATURE_REEF"}};
                file.tiles.assign(size.area(), {.wonder = marked ? std::uint8_t{0} : hexworld::Civ5Tile::none,
                                                .riverSouthEast = marked,
                                                .start = marked});
                const auto generator = opened(file);
                const Map map = generator->generate(1, StageIndex::Last);
                QCOMPARE(hexMetric(Project::defaults(), map, "land"), land ? size.area() : 0);
                QVERIFY(!generator->explain(1, StageIndex::Last, {}).empty() &&
                        !generator->comparisons(1, StageIndex::Last).empty());
                QCOMPARE(std::ssize(generator->eligibility(1, StageIndex::Last, 4).refusedBy), size.area());
            }
        }
    }
};

LW_TEST(HexProjectTest)

} // namespace lw::test

#include "hex_project_test.moc"
