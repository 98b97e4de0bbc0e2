#include "tests/cli/program.h"
#include "tests/support/civ5_files.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class HexCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished cli(const QString& line) const { return runCli(line.split(' '), folder_.path()); }

    static std::ptrdiff_t markersOf(const Json& map, const char* type) {
        return std::count_if(map["markers"].begin(), map["markers"].end(),
                             [type](const Json& marker) { return marker["type"] == type; });
    }

private slots:
    void aWorldInJson() {
        const Json world = cli("map hex --seed 7 --format json").json();
        QVERIFY(world["kind"] == "hex" && world["grid"] == "hex" && world["shifted_rows"] == "even" &&
                world["height"] == 52);
        QVERIFY(markersOf(world, "start") == 8 && markersOf(world, "wonder") == 5 &&
                markersOf(world, "city_state") == 16);
        const Json& layers = world["layers"];
        QVERIFY(layers["river"][0][0] == false && layers["region"][0][0].is_null() &&
                layers["resource"][0][0].is_null() && layers["elevation"][0][0] == "flat" &&
                layers["feature"][0][0] == "ice");
        const Json& edge = world["rivers"][0];
        QVERIFY(layers["river"][edge["y"].get<int>()][edge["x"].get<int>()] == true);
        const Json early =
            cli("map hex --seed 7 --stage wonders --set hex.generator.height=51 --format json").json();
        QVERIFY(early["shifted_rows"] == "odd" && markersOf(early, "wonder") == 5 &&
                markersOf(early, "city_state") == 0 && early["metrics"]["wonder_to_city_state"].is_null());
    }

    void aFunnelLeadsToThePlacedWonder() {
        const Json markers = cli("map hex --seed 7 --format json").json()["markers"];
        const Json wonder = *std::find_if(markers.begin(), markers.end(),
                                          [](const Json& marker) { return marker["type"] == "wonder"; });
        const QString line = "funnel hex " + QString::fromStdString(wonder["id"]) + " --seed 7";
        const Json found = cli(line + " --at 3,0 --format json").json();
        const Json place{{"x", wonder["x"]}, {"y", wonder["y"]}};
        QVERIFY(std::find(found["eligible"].begin(), found["eligible"].end(), place) !=
                found["eligible"].end());
        QVERIFY(found["funnel"][0]["removed"] == 160 &&
                found["funnel"].back()["left"] == found["eligible"].size());
        LW_VERIFY_CONTAINS(found["at"]["refusal"].get<std::string>().c_str(), "map edge");
        LW_VERIFY_CONTAINS(cli(line).out, "Placed at ");
    }

    void aFunnelRefusesBadInput() {
        for (const auto& [line, cause] : {std::pair{"funnel hex fuji", "mt_fuji"},
                                          {"funnel classic iron", "no wonders"},
                                          {"funnel hex mt_fuji --at 80,0", "79,51"},
                                          {"funnel hex mt_fuji --at north", "12,30"}}) {
            const Finished finished = cli(line);
            QVERIFY(finished.status == 2 && finished.out.isEmpty());
            LW_VERIFY_CONTAINS(finished.errors, cause);
        }
    }

    void aFileIsMeasuredLikeAGeneratedWorld() {
        putFile(folder_.filePath("isle.Civ5Map"), QByteArray::fromStdString(civ5Bytes(civ5Island())));
        const Json world = cli("map hex --from isle.Civ5Map --format json").json();
        QVERIFY(world["layers"]["resource"][12][5] == "RESOURCE_COFFEE" &&
                world["metrics"]["start.gap"] == 8);
        LW_VERIFY_CONTAINS(cli("funnel hex mt_fuji --from isle.Civ5Map").out, "The map has it at 14, 4.");
    }
};

LW_TEST(HexCommandsTest)

} // namespace lw::test

#include "hex_commands_test.moc"
