#include "tests/support/parsers.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    /// A fuzzer that starts from refused input seldom gets past the refusal.
    void samplesAreAccepted() {
        for (const Parser& parser : parsers()) {
            for (const std::string& sample : parser.samples()) {
                const auto result = parser.read(sample);
                QVERIFY2(result, (parser.id + ": " + describe(problemsOf(result))).c_str());
            }
        }
    }

    /// tests/data/fuzz/PARSER holds what the fuzzer reported, named accepted-… or refused-….
    void whatTheFuzzerFoundIsReadOrExplained() {
        int replayed = 0;
        for (const Parser& parser : parsers()) {
            const QDir folder(SOURCE_DIR "/tests/data/fuzz/" + QString::fromStdString(parser.id));
            for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
                const auto result = parser.read(contentsOf(file.filePath()).toStdString());
                QVERIFY2(result.has_value() == file.fileName().startsWith("accepted"),
                         qPrintable(file.filePath()));
                QVERIFY(result || !result.error().front().message.empty());
                ++replayed;
            }
        }
        QVERIFY(replayed > 0);
    }
};

LW_TEST(ParsersTest)

} // namespace lw::test

#include "parsers_test.moc"
