#include "core/base/ids.h"
#include "core/economy/production.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// The game's published figures, typed in here apart from the default project.
class SourceFiguresTest : public QObject {
    Q_OBJECT

    const Project& project_ = Project::defaults();
    const village::Rules& rules_ = project_.village();

    village::WaterBlueprint waterOf(std::string_view biome) const {
        return village::WaterBlueprint(stepOf(project_, biome, "water"));
    }

    Millionths bandDepthOf(std::string_view biome) const {
        return village::WoodlandBlueprint(stepOf(project_, biome, "trees"), rules_.generator).bandDepth;
    }

    economy::Rate rate(std::string_view building, std::string_view biome,
                       const economy::Conditions& conditions = {}) const {
        return rateOf(rules_, buildingOf(project_, building), findById(rules_.biomes, biome), conditions);
    }

private slots:
    void hasSevenBiomesInOrder() {
        QCOMPARE(join(idsOf(rules_.biomes), " "),
                 "plains riverlands highlands mountains wildwood fenland vinelands");
    }

    void multipliers() {
        const std::map<std::string, std::vector<double>> published{
            {"apples", {1.25, 1, 0.75, 0.6, 1.1, 0.8, 1.35}},
            {"cheese", {1.3, 1, 1.15, 0.7, 1, 0.85, 1}},
            {"meat", {1, 1, 1.1, 1, 1.5, 1, 1}},
            {"bread", {1.3, 1, 1, 0.7, 1, 1, 1}},
            {"vegetables", {1.25, 1.2, 0.85, 0.6, 0.8, 1, 1.1}},
            {"fish", {1, 1.6, 1, 1, 1, 1.3, 1}},
            {"wheat", {1.35, 1, 0.85, 0.6, 0.8, 0.8, 1.1}},
            {"hops", {1.1, 1.25, 1, 0.7, 1, 1, 0.8}},
            {"ale", {1, 1.15, 1, 1, 1, 1.1, 0.85}},
            {"wine", {1, 1, 0.5, 0.4, 1, 1, 1.9}},
            {"wood", {1, 1, 1, 0.8, 1.7, 1, 0.9}},
            {"stone", {0.7, 0.8, 1.4, 1.8, 0.8, 0.5, 1}},
            {"iron", {0.5, 0.7, 1.3, 1.9, 1, 0.6, 0.7}},
            {"pitch", {0.6, 1.2, 1, 1, 1, 2.0, 1}},
            {"charcoal", {1, 1, 1, 1.1, 1.35, 1, 1}},
            {"salt", {1, 1.2, 1, 1, 1, 1.6, 1}},
            {"flour", {1, 1, 1, 1, 1, 1, 1}},
            {"bows", {1, 1, 1, 1, 1, 1, 1}},
            {"pikes", {1, 1, 1, 1, 1, 1, 1}},
            {"swords", {1, 1, 1, 1, 1, 1, 1}},
            {"gold", {1, 1, 1, 1, 1, 1, 1}}};
        QCOMPARE(rules_.goods.size(), published.size());
        for (village::GoodIndex good = 0; good < rules_.goods.size(); ++good) {
            for (std::size_t biome = 0; biome < 7; ++biome) {
                QCOMPARE(rules_.biomes[biome].productivity[good], published.at(rules_.goods[good].id)[biome]);
            }
            QCOMPARE(economy::makerOf(rules_, good) != nullptr, rules_.goods[good].id != "gold");
        }
    }

    void terrainValuesAndClumpCounts() {
        const std::vector<std::array<double, 9>> published{
            {0.35, 0.12, 0.04, 0.02, 0.005, 0, 1, 1, 0}, {0.25, 0.12, 0.14, 0.02, 0.008, 0.012, 1, 1, 2},
            {0.1, 0.1, 0.03, 0.06, 0.02, 0, 4, 3, 0},    {0.04, 0.08, 0.02, 0.1, 0.04, 0, 6, 6, 0},
            {0.08, 0.38, 0.04, 0.02, 0.008, 0, 1, 1, 0}, {0.12, 0.1, 0.16, 0.008, 0.004, 0.04, 1, 1, 6},
            {0.3, 0.08, 0.03, 0.03, 0.008, 0, 2, 1, 0}};
        for (std::size_t biome = 0; biome < published.size(); ++biome) {
            for (std::size_t i = 0; i < 6; ++i) {
                QCOMPARE(rules_.biomes[biome].terrain[rules_.tuned[i]].toDouble(), published[biome][i]);
            }
            for (std::size_t i = 0; i < 3; ++i) {
                QCOMPARE(clumpsOf(rules_.deposits[i], rules_.biomes[biome].steps, rules_.generator),
                         published[biome][6 + i]);
            }
        }
    }

    void nineRates() {
        const std::vector<std::array<const char*, 6>> published{
            {"iron_mine", "75.5", "mountains", "143.5", "plains", "37.8"},
            {"vineyard", "29.6", "vinelands", "56.3", "mountains", "11.9"},
            {"pitch_rig", "70.6", "fenland", "141.2", "riverlands", "84.7"}};
        for (const auto& [building, neutral, best, bestRate, worst, worstRate] : published) {
            const auto extremes = economy::rateExtremes(rules_, buildingOf(project_, building)).value();
            QCOMPARE(fixedNumber(rate(building, "neutral").output.perHour, 1), neutral);
            QCOMPARE(economy::idOrTie(rules_, extremes.best.biomes), best);
            QCOMPARE(fixedNumber(extremes.best.perHour, 1), bestRate);
            QCOMPARE(economy::idOrTie(rules_, extremes.worst.biomes), worst);
            QCOMPARE(fixedNumber(extremes.worst.perHour, 1), worstRate);
        }
    }

    void ironSpread() {
        QCOMPARE(economy::rateExtremes(rules_, buildingOf(project_, "iron_mine"))->spread(), 3.8);
    }

    void flourDoublesAPlainsBakery() {
        QCOMPARE(rate("bakery", "plains", {.boosted = true}).output.perHour /
                     rate("bakery", "neutral").output.perHour,
                 2.6);
        QCOMPARE(rate("wheat_farm", "plains").output.perHour / rate("wheat_farm", "neutral").output.perHour,
                 1.35);
    }

    void charcoalBurnerScalesItsWoodToo() {
        const economy::Rate wildwood = rate("charcoal_burner", "wildwood");
        const economy::Rate neutral = rate("charcoal_burner", "neutral");
        QCOMPARE(wildwood.output.perHour / neutral.output.perHour, 1.35);
        QCOMPARE(rules_.goods[wildwood.inputs.at(0).good].id, "wood");
        QCOMPARE(wildwood.inputs.at(0).perHour / neutral.inputs.at(0).perHour, 1.35);
    }

    void factorsMultiply() {
        const economy::Rate mine =
            rate("iron_mine", "highlands", {.haul = 10, .modifiers = {1.2, 1.1, 0.9, 1.5}});
        QCOMPARE(mine.output.perHour, 3 * 3600 / 155.0 * 1.3 * 1.2 * 1.1 * 0.9 * 1.5);
        double product = mine.basePerHour;
        for (const economy::Factor& factor : mine.factors) {
            product *= factor.value;
        }
        QCOMPARE(product, mine.output.perHour);
    }

    void fiveFarmsGainFromMeadow() {
        std::vector<std::string> gaining;
        for (const village::Building& building : rules_.buildings) {
            const double gain = rate(building.id, "neutral", {.meadowShare = 1}).output.perHour /
                                rate(building.id, "neutral").output.perHour;
            if (gain != 1) {
                QCOMPARE(gain, 1.3);
                gaining.push_back(building.id);
            }
        }
        QCOMPARE(join(gaining, " "), "orchard dairy vegetable_patch wheat_farm hop_garden");
    }

    void pitchRigsStandInTwoBiomes() {
        for (const village::Biome& biome : rules_.biomes) {
            const economy::Rate rig = rate("pitch_rig", biome.id);
            QCOMPARE(rig.buildable(), biome.id == "riverlands" || biome.id == "fenland");
            QCOMPARE(rig.output.perHour > 0, rig.buildable());
        }
    }

    void thresholdsAndBands() {
        QCOMPARE(noiseThreshold(stepOf(project_, "plains", "meadow")).toDouble(), 0.51);
        QCOMPARE(noiseThreshold(stepOf(project_, "mountains", "meadow")).toDouble(), 0.944);
        QCOMPARE(fixedNumber(bandDepthOf("mountains").toDouble(), 1), "5.4");
        QCOMPARE(fixedNumber(bandDepthOf("plains").toDouble(), 1), "5.9");
        QCOMPARE(fixedNumber(bandDepthOf("wildwood").toDouble(), 1), "9.3");
    }

    void pondsAndRivers() {
        for (const auto& [biome, radius] : {std::pair{"plains", 4},
                                            {"highlands", 4},
                                            {"wildwood", 4},
                                            {"vinelands", 4},
                                            {"mountains", 3}}) {
            QVERIFY(!waterOf(biome).river);
            QCOMPARE(waterOf(biome).pondRadius, radius);
        }
        QVERIFY(waterOf("riverlands").river && waterOf("fenland").river);
        QCOMPARE(waterOf("riverlands").riverHalfWidth.toDouble(), 3.46);
        QCOMPARE(waterOf("fenland").riverHalfWidth.toDouble(), 3.74);
    }

    void halvesRoundUpAndTheCutOffIsStrict() {
        const auto withWater = [this](double water) {
            village::Step step = stepOf(project_, "plains", "water");
            step.value = Millionths::from(water);
            return village::WaterBlueprint(step);
        };
        QCOMPARE(withWater(0.025).pondRadius, 4);
        QCOMPARE(withWater(0.024999).pondRadius, 3);
        QVERIFY(!withWater(0.08).river);
        QVERIFY(withWater(0.080001).river);
    }

    void villagesByRank() {
        for (const auto& [rank, villages] :
             {std::pair{1, 1}, {3, 1}, {4, 2}, {7, 3}, {10, 4}, {27, 9}, {28, 10}, {99, 10}}) {
            QCOMPARE(project_.realm().villagesAt(rank), villages);
        }
        QCOMPARE(findById(project_.realm().titles, "banneret")->rank, 10);
    }

    void spawns() {
        QCOMPARE(findById(project_.realm().spawns, "deer_herd")->biomes,
                 (std::vector<std::size_t>{0, 4, 2, 1}));
        QCOMPARE(findById(project_.realm().spawns, "barrow")->biomes, (std::vector<std::size_t>{0, 2, 5, 6}));
    }
};

LW_TEST(SourceFiguresTest)

} // namespace lw::test

#include "source_figures_test.moc"
