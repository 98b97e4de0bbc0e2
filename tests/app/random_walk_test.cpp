#include "app/paint/headless.h"
#include "app/paint/qt_values.h"
#include "app/shell/views.h"
#include "app/ui/appearance.h"
#include "app/ui/background.h"
#include "tests/app/editor.h"
#include "tests/app/wanderer.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QPainter>
#include <QSettings>
#include <QTest>

#include <mutex>

namespace lw::test {
namespace {

/// Collects what Qt warns of, from any thread, for as long as it lives.
class QtWarnings {
public:
    QtWarnings() {
        messages.clear();
        earlierHandler = qInstallMessageHandler(hear);
    }
    ~QtWarnings() { qInstallMessageHandler(earlierHandler); }
    Q_DISABLE_COPY_MOVE(QtWarnings)

    static QStringList heard() {
        const std::scoped_lock lock(guard);
        return messages;
    }

private:
    static void hear(QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (type == QtDebugMsg || type == QtInfoMsg || type == QtFatalMsg) {
            earlierHandler(type, context, message);
        } else if (!app::isAboutPlatform(message)) {
            const std::scoped_lock lock(guard);
            messages += message;
        }
    }

    static inline std::mutex guard;
    static inline QStringList messages;
    static inline QtMessageHandler earlierHandler = nullptr;
};

int walkSetting(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

} // namespace

/// WALK_SEED and WALK_STEPS try other walks, and WALK_LOG=1 prints each step before it is taken.
class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QSettings().clear();
        app::applyAppearance(app::ThemeChoice::Light);
    }

    void aWarningIsHeard() {
        const QtWarnings warnings;
        QImage none;
        const QPainter painter(&none);
        QCOMPARE(QtWarnings::heard().size(), 1);
    }

    void theSmallestPictureOfAMapWarnsOfNothing() {
        const QtWarnings warnings;
        for (const auto& kind : Project::defaults().kinds()) {
            for (std::size_t variant = 0; variant < kind->variants().size(); ++variant) {
                const app::MapPainter map(kind->generator(variant)->generate(1, StageIndex::Last));
                QVERIFY(!map.thumbnail({}, 1).isNull());
            }
        }
        QCOMPARE(QtWarnings::heard(), QStringList());
    }

    void nothingWarnsOrThrows_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("view");
        for (const QString kind : {"village", "classic", "hex"}) {
            for (const app::ViewInfo& view : app::viewInfos()) {
                if (const QString id = app::qt(view.id); id != "realm" || kind == "village") {
                    QTest::newRow(qPrintable(kind + '-' + id)) << kind << id;
                }
            }
        }
    }

    void nothingWarnsOrThrows() {
        QFETCH(const QString, kind);
        QFETCH(const QString, view);
        const QtWarnings warnings;
        Editor editor(view.toStdString(), {1093, 600});
        connect(&app::JobFailures::all(), &app::JobFailures::happened, &editor.window,
                [](const Diagnostics& cause) { qWarning("%s", describe(cause).c_str()); });
        editor.surveyOnly("1..12");
        QVERIFY(editor.workspace.setKind(kind.toStdString()));

        Wanderer wanderer(editor, QString("%1 %2 %3").arg(kind, view).arg(walkSetting("WALK_SEED", 1)));
        const QStringList steps =
            wanderer.walk(walkSetting("WALK_STEPS", 40), [] { return !QtWarnings::heard().isEmpty(); });
        QVERIFY2(QtWarnings::heard().isEmpty(),
                 qPrintable(QtWarnings::heard().value(0) + ", after:\n" +
                            steps.last(std::min<qsizetype>(steps.size(), 12)).join('\n')));
    }
};

LW_TEST(RandomWalkTest)

} // namespace lw::test

#include "random_walk_test.moc"
