#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include "core/base/text.h"
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

/// Scripts written against a release keep working: every key that it printed keeps its value, and new keys
/// are welcome. Each line of a file in tests/data/released has a command and what that release printed.
/// Never change those files to make this pass.
class ReleasedOutputTest : public QObject {
    Q_OBJECT

    /// Where `now` first breaks what was `released`; empty if nowhere.
    static std::string firstBreak(const Json& released, const Json& now, const std::string& place = {}) {
        if (released.is_structured() && released.type() == now.type() &&
            (released.is_object() || released.size() == now.size())) {
            std::size_t index = 0;
            for (const auto& [key, value] : released.items()) {
                const std::string below = join({place, key}, "/");
                if (released.is_object() && !now.contains(key)) {
                    return below + " is gone";
                }
                const Json& member = released.is_object() ? now[key] : now[index++];
                if (std::string broken = firstBreak(value, member, below); !broken.empty()) {
                    return broken;
                }
            }
            return {};
        }
        // The last digits of a sum depend on its order.
        const bool same = released.is_number() && now.is_number()
                              ? std::abs(released.get<double>() - now.get<double>()) <=
                                    1e-9 * std::max(1.0, std::abs(released.get<double>()))
                              : released == now;
        return same ? ""
                    : place + " was " + released.dump().substr(0, 300) + " and is " +
                          now.dump().substr(0, 300);
    }

private slots:
    void theComparisonFindsBreaks() {
        const Json released = Json::parse(R"({"a": [1, {"b": "x"}]})");
        QCOMPARE(firstBreak(released, Json::parse(R"({"new": 0, "a": [1.0, {"b": "x", "c": 2}]})")), "");
        for (const char* now :
             {R"({})", R"({"a": [1]})", R"({"a": [1.001, {"b": "x"}]})", R"({"a": [1, {"b": null}]})"}) {
            QVERIFY2(!firstBreak(released, Json::parse(now)).empty(), now);
        }
    }

    void everyKeyKeepsItsValue_data() {
        QTest::addColumn<QByteArray>("line");
        for (const QString name : {"1-built-in", "1-fixture", "2-everything"}) {
            const QByteArrayList lines =
                contentsOf(SOURCE_DIR "/tests/data/released/" + name + ".jsonl").trimmed().split('\n');
            QVERIFY(lines.size() > 1);
            for (const QByteArray& line : lines) {
                QTest::newRow(Json::parse(line.toStdString())["command"].dump().c_str()) << line;
            }
        }
    }

    void everyKeyKeepsItsValue() {
        QFETCH(QByteArray, line);
        const Json released = Json::parse(line.toStdString());
        QStringList command;
        for (const Json& word : released["command"]) {
            command += QString::fromStdString(word.get<std::string>());
        }
        const Finished run = runCli(command << "--format"
                                            << "json",
                                    SOURCE_DIR "/tests/data");
        QVERIFY2(run.status == released["status"].get<int>(), qPrintable(run.errors));
        const std::string broken = firstBreak(released["output"], run.json());
        QVERIFY2(broken.empty(), broken.c_str());
    }
};

LW_TEST(ReleasedOutputTest)

} // namespace lw::test

#include "released_output_test.moc"
