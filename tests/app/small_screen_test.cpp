#include "app/paint/qt_values.h"
#include "app/shell/exchange_actions.h"
#include "app/shell/screen_fit.h"
#include "app/shell/views.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/fold.h"
#include "app/ui/widgets/segments.h"
#include "tests/app/clipping.h"
#include "tests/app/editor.h"
#include "tests/support/large_projects.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tile_maps.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace lw::test {
namespace {

/// A 1366x768 laptop at 125%, less the window's title bar.
constexpr QSize laptopWindow(1093, 570);

/// A page that takes longer is looked at as it works.
int tourPatienceMs() {
    return 1000 * std::max(qEnvironmentVariableIntValue("PATIENCE"), 2);
}

/// Whether the widgets stop asking for layouts. If they don't, the editor keeps a processor busy.
bool layoutsSettle() {
    struct Counter final : QObject {
        int requests = 0;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            requests += event->type() == QEvent::LayoutRequest ? 1 : 0;
            return false;
        }
    } counter;
    qApp->installEventFilter(&counter);
    for (int round = 0; round < 50; ++round) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (std::exchange(counter.requests, 0) == 0) {
            return true;
        }
    }
    return false;
}

/// Turns every tab and opens every dialog in reach, and lists what doesn't fit. With TOUR_PICTURES set to a
/// folder, it saves what it sees there.
class ScreenTour {
public:
    explicit ScreenTour(Editor& editor) : editor_(editor) {}

    QStringList faults;
    QStringList stops;

    void visit(QWidget& window, const QString& place) {
        look(window, place);
        openDialogsOf(window);
        QList<QPointer<app::Segments>> fresh = partsOf<app::Segments>(window);
        fresh.removeIf([this](const app::Segments* tabs) {
            return !tabs->isVisible() || !tabs->isEnabled() || !isNew(tabs->accessibleName());
        });
        for (const QPointer<app::Segments>& tabs : fresh) {
            if (tabs && tabs->isVisible()) {
                turn(*tabs, window);
            }
        }
        for (const QPointer<app::Fold>& fold : partsOf<app::Fold>(window)) {
            const QPointer<QAbstractButton> button = fold ? fold->findChild<QAbstractButton*>() : nullptr;
            if (button && button->isVisible() && isNew(button->accessibleName())) {
                button->click();
                visit(window, button->accessibleName());
                button->click();
            }
        }
    }

    /// `open` may wait for the dialog, or leave it open.
    void visitDialog(const QString& place, const std::function<void()>& open) {
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (QWidget* modal = QApplication::activeModalWidget()) {
                if (qobject_cast<QFileDialog*>(modal) == nullptr) {
                    visit(*modal, place);
                }
                modal->close();
            }
        });
        watch.start(1);
        open();
        watch.stop();
        for (const QPointer<QDialog>& dialog : partsOf<QDialog>(editor_.window)) {
            if (dialog && dialog->isVisible()) {
                look(*dialog->window(), place);
                dialog->close();
            }
        }
    }

    void visitMenus() {
        for (const QPointer<QMenu>& menu : partsOf<QMenu>(editor_.window)) {
            if (!menu || menu->parentWidget() == nullptr || !menu->parentWidget()->isVisible()) {
                continue;
            }
            emit menu->aboutToShow();
            const QList<QAction*> listed = menu->actions();
            for (const QPointer<QAction>& action : QList<QPointer<QAction>>(listed.begin(), listed.end())) {
                if (action && action->isEnabled() && action->isVisible() &&
                    (action->text().endsWith("…") || action->text() == "&Manual") && isNew(action->text())) {
                    visitDialog(action->text().remove('&'), [&] { action->trigger(); });
                }
            }
        }
    }

private:
    template <class Part>
    static QList<QPointer<Part>> partsOf(const QWidget& window) {
        const QList<Part*> parts = window.findChildren<Part*>();
        return {parts.begin(), parts.end()};
    }

    bool isNew(const QString& name) {
        const bool known = seen_.contains(name);
        seen_ += name;
        return !known;
    }

    void turn(app::Segments& tabs, QWidget& window) {
        const QPointer<QButtonGroup> group = tabs.findChild<QButtonGroup*>();
        const int first = tabs.current();
        for (int index = 0; group && index < group->buttons().size(); ++index) {
            QAbstractButton* tab = group->button(index);
            if (index != first && tab->isEnabled() && !tab->isHidden()) {
                const QString place = tabs.accessibleName() + ", " + tab->text();
                tab->click();
                visit(window, place);
            }
        }
        if (group && group->button(first) != nullptr) {
            group->button(first)->click();
        }
    }

    void openDialogsOf(const QWidget& window) {
        if (&window != &editor_.window) {
            return;
        }
        for (const QPointer<QAbstractButton>& button : partsOf<QAbstractButton>(window)) {
            if (button && button->isVisible() && button->isEnabled() && button->text().endsWith("…") &&
                isNew(button->text())) {
                visitDialog(button->text(), [&] { button->click(); });
            }
        }
    }

    void look(QWidget& window, const QString& place) {
        QElapsedTimer waited;
        waited.start();
        for (int calm = 0; calm < 4;) {
            QTest::qWait(1);
            calm = editor_.isAtRest() || waited.hasExpired(tourPatienceMs()) ? calm + 1 : 0;
        }
        stops += place;
        const bool isQts = window.inherits("QColorDialog") || window.inherits("QInputDialog");
        QStringList found = clippedIn(window) + (isQts ? QStringList() : unnamedIn(window));
        if (window.size().boundedTo(laptopWindow) != window.size() && &window == &editor_.window) {
            found += QString("it grew to %1x%2").arg(window.width()).arg(window.height());
        } else if (const QSize least = window.minimumSizeHint(); least.boundedTo(laptopWindow) != least) {
            found += QString("it needs %1x%2").arg(least.width()).arg(least.height());
        }
        if (!layoutsSettle()) {
            found += "it is laid out without end";
        }
        for (const QString& fault : found) {
            faults += place + ": " + fault;
        }
        if (const QString folder = qEnvironmentVariable("TOUR_PICTURES"); !folder.isEmpty()) {
            window.grab().save(QString("%1/%2 %3 %4.png")
                                   .arg(folder, QTest::currentDataTag())
                                   .arg(stops.size(), 2, 10, QChar('0'))
                                   .arg(place));
        }
        editor_.window.resize(laptopWindow);
    }

    Editor& editor_;
    /// Two of these tabs lead to other tours, and the rest change only the map.
    QStringList seen_{"View", "Kind of map", "Stage", "Style"};
};

} // namespace

class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { app::applyAppearance(app::ThemeChoice::Dark); }
    void cleanupTestCase() { app::applyAppearance(app::ThemeChoice::Light); }

    void clippingIsNoticed() {
        QWidget window;
        auto* row = new QHBoxLayout(&window);
        row->addWidget(new QPushButton("Place on best sites"));
        window.show();
        QCOMPARE(clippedIn(window), QStringList());
        window.setFixedWidth(60);
        QTRY_VERIFY(clippedIn(window).join('\n').contains("cuts its text"));
    }

    void theFirstWindowLeavesRoomForItsTitleBar() {
        QVERIFY(app::roomForWindow({1440, 900}).height() <= 900 - 30);
        app::Workspace workspace;
        app::MainWindow window(workspace);
        window.resumeLastRun();
        QVERIFY(window.height() <= window.screen()->availableSize().height() - 30);
    }

    void everyTabAndDialogFits_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("view");
        QTest::addColumn<bool>("large");
        for (const app::ViewInfo& info : app::viewInfos()) {
            const QString view = app::qt(info.id);
            for (const QString kind : {"village", "classic", "hex"}) {
                // A realm is the same whichever kind is in sight.
                if (view != "realm" || kind == "village") {
                    QTest::newRow(qPrintable(kind + '-' + view)) << kind << view << false;
                }
            }
            QTest::newRow(qPrintable("large-" + view)) << "village" << view << true;
        }
    }

    void everyTabAndDialogFits() {
        QFETCH(const QString, kind);
        QFETCH(const QString, view);
        QFETCH(const bool, large);
        Editor editor(view.toStdString(), laptopWindow);
        editor.surveyOnly("1..12");
        if (large) {
            editor.workspace.document().replace("Grow", largeProject(20, 24));
        }
        QVERIFY(editor.workspace.setKind(kind.toStdString()));
        ScreenTour tour(editor);
        tour.visit(editor.window, view);
        if (kind == "village" && view == (large ? "balance" : "map")) {
            tour.visitMenus();
        }
        QVERIFY(tour.stops.size() > 1);
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }

    void theDialogsOfFilesFit() {
        const QTemporaryDir folder;
        putFile(folder.filePath("shore.tsx"), shoreTileset().toUtf8());
        putFile(folder.filePath("shore.tmx"), shoreMap().toUtf8());
        putFile(folder.filePath("goods.csv"), "Good,Plains,Tundra\nIron,0.7,2\nAmber,x,1\n");
        Editor editor("map", laptopWindow);
        ScreenTour tour(editor);
        tour.visitDialog("Table", [&] {
            app::ExchangeActions(editor.workspace, &editor.window)
                .importIfTable(folder.filePath("goods.csv"));
        });
        tour.visitDialog("Village", [&] { editor.window.openFile(folder.filePath("shore.tmx")); });
        QVERIFY(tour.stops.contains("Table") && tour.stops.contains("Village"));
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }
};

LW_TEST(SmallScreenTest)

} // namespace lw::test

#include "small_screen_test.moc"
