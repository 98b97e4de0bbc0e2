#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace lw::test {

/// Includes point one way, as docs/architecture.md draws it.
class LayersTest : public QObject {
    Q_OBJECT

    /// Lowest first. Parts on one line can't include one another, and a star makes each folder a part.
    static inline const QList<QStringList> layers{
        {"core/base/"},
        {"core/grid/", "core/table/", "core/expression/"},
        {"core/placement/"},
        {"core/map/"},
        {"core/survey/", "core/kinds/kind_module"},
        {"core/kinds/*"},
        {"core/economy/"},
        {"core/realm/"},
        {"core/project/"},
        {"core/balance/", "core/library/"},
        {"core/planner/", "core/io/files/"},
        {"core/io/game/", "core/io/pages/"},
        {"core/io/sheets/"},
        {"core/io/maps/", "core/io/results/"},
        {"core/io/generator/"},
        {"app/arguments/", "app/paint/"},
        {"app/map_art/"},
        {"app/charts/"},
        {"app/publish/"},
        {"app/document/", "app/cli/"},
        {"app/ui/"},
        {"app/ui/widgets/"},
        {"app/ui/export/", "app/ui/rules/"},
        {"app/ui/map/", "app/ui/table/"},
        {"app/ui/annotate/"},
        {"app/ui/layout/"},
        {"app/kinds/kind_face"},
        {"app/kinds/*"},
        {"app/kinds/kinds", "app/views/view"},
        {"app/views/*"},
        {"app/shell/"},
        {"app/cli_main", "app/editor_main"},
    };

    struct Part {
        qsizetype layer = -1;
        QString name;
    };

    static Part partOf(const QString& file) {
        Part part;
        for (qsizetype layer = 0; layer < layers.size(); ++layer) {
            for (const QString& pattern : layers[layer]) {
                const qsizetype star = pattern.indexOf('*');
                const QString name = !file.startsWith(pattern.left(star)) ? ""
                                     : star < 0                           ? pattern
                                                : file.left(file.indexOf('/', star) + 1);
                if (name.size() > part.name.size()) {
                    part = {layer, name};
                }
            }
        }
        return part;
    }

    /// What is wrong with the include; empty if nothing.
    static QString fault(const QString& file, const QString& included) {
        const Part from = partOf(file);
        if (from.layer < 0) {
            return "is in no layer";
        }
        if (included.startsWith('Q')) {
            const bool isChart = included.contains(QRegularExpression("Chart|Series|Axis|BarSet"));
            return file.startsWith("core/") && !file.startsWith("core/io/") ? "may not use Qt"
                   : isChart && from.name != "app/charts/"                  ? "may not use Qt Charts"
                                                                            : "";
        }
        const Part to = partOf(included);
        if (to.layer < 0 || to.name == from.name) {
            return {};
        }
        if (to.layer >= from.layer) {
            return "may include only lower layers";
        }
        // The economy and the realm are built on the village's rules. Nothing is built on another kind.
        const QString kind = QRegularExpression("^(?:core|app)/(kinds/[^/]+/)").match(included).captured(1);
        const bool mayKnowKind = kind.isEmpty() || to.name == "core/kinds/village/" || file.contains(kind) ||
                                 file == "core/project/kinds.cpp" || file == "app/kinds/kinds.cpp";
        return mayKnowKind ? "" : "may reach a kind only through the list of kinds";
    }

private slots:
    void faultsAreFound_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("included");
        for (const auto& [file, included] : {std::pair{"core/map/map.h", "core/project/project.h"},
                                             {"core/kinds/hex/rules.h", "core/kinds/classic/rules.h"},
                                             {"core/project/project.cpp", "core/kinds/hex/rules.h"},
                                             {"core/project/project.cpp", "QString"},
                                             {"core/new/thing.h", "vector"},
                                             {"app/views/map/map_view.h", "app/views/survey/survey_view.h"},
                                             {"app/views/map/map_view.h", "app/kinds/hex/face.h"},
                                             {"app/ui/widgets/basics.h", "app/ui/table/sheet_view.h"},
                                             {"app/ui/dialogs.h", "QBarSet"}}) {
            QTest::addRow("%s > %s", file, included) << file << included;
        }
    }

    void faultsAreFound() {
        QFETCH(QString, file);
        QFETCH(QString, included);
        QVERIFY(!fault(file, included).isEmpty());
    }

    void everyIncludePointsDown() {
        const QRegularExpression include("^#include [<\"]([^>\"]+)", QRegularExpression::MultilineOption);
        QStringList faults;
        int files = 0;
        for (const QString top : {"core", "app"}) {
            for (QDirIterator found(SOURCE_DIR "/" + top, {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 found.hasNext(); ++files) {
                const QString file = QDir(SOURCE_DIR).relativeFilePath(found.next());
                for (auto matches = include.globalMatch(contentsOf(found.filePath())); matches.hasNext();) {
                    const QString included = matches.next().captured(1);
                    if (const QString problem = fault(file, included); !problem.isEmpty()) {
                        faults += QString("%1 %2: %3").arg(file, problem, included);
                    }
                }
            }
        }
        QVERIFY(files > 400);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

LW_TEST(LayersTest)

} // namespace lw::test

#include "layers_test.moc"
