#include "app/shell/main_window.h"

#include "app/paint/qt_values.h"
#include "app/shell/art/art_actions.h"
#include "app/shell/exchange_actions.h"
#include "app/shell/export/export_actions.h"
#include "app/shell/export/figure_restore.h"
#include "app/shell/field_keys.h"
#include "app/shell/file_actions.h"
#include "app/shell/generator/game_actions.h"
#include "app/shell/inputs/inputs_panel.h"
#include "app/shell/inputs/map_file_panel.h"
#include "app/shell/manual_window.h"
#include "app/shell/notice_bar.h"
#include "app/shell/option_bar.h"
#include "app/shell/screen_fit.h"
#include "app/shell/start_page.h"
#include "app/shell/views.h"
#include "app/shell/workbook/workbook_actions.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/option_menu.h"
#include "app/ui/widgets/segments.h"
#include "app/views/view.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

namespace lw::app {
namespace {

constexpr const char* themeKey = "theme";
constexpr const char* geometryKey = "layout/window";

QString splitterKey(const QSplitter& splitter) {
    return "layout/" + splitter.objectName();
}

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), notices_(new NoticeBar(workspace.document())),
      fileActions_(new FileActions(workspace.document(), *notices_, this)),
      exchangeActions_(new ExchangeActions(workspace, this)),
      exportActions_(new ExportActions(workspace, *notices_, this)),
      artActions_(new ArtActions(
          workspace, *notices_, [this] { return fileActions_->save(); }, this)),
      inputs_(new InputsPanel(workspace)), views_(new QStackedWidget), viewTabs_(new Segments("View", {})) {
    QStringList names;
    for (const ViewInfo& view : viewInfos()) {
        names += view.name;
        View* page = view.make(workspace);
        page->setObjectName(qt(view.id) + " view");
        views_->addWidget(page);
    }
    viewTabs_->setLabels(names);
    setMenuWidget(buildHeader());
    QSplitter* splitter = makeSplitter("inputs", Qt::Horizontal);
    splitter->addWidget(inputs_);
    splitter->addWidget(views_);
    splitter->setStretchFactor(1, 1);
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    column->addWidget(notices_);
    auto* options = new OptionBar(workspace.document());
    column->addWidget(options);
    connect(options, &OptionBar::comparisonWanted, this, [this] {
        showRequest({.kind = village::kindId, .subject = OptionsChoice()}, workspace_, *this);
    });
    column->addWidget(splitter, 1);
    start_ = new StartPage(workspace, *splitter);
    column->addWidget(start_, 1);
    new FieldKeys(this);
    new ScreenFit(*this);
    setAcceptDrops(true);
    resize(1440, 900);

    connect(&workspace_, &Workspace::inputsChanged, this, &MainWindow::showKind);
    connect(start_, &StartPage::coverChanged, this, [this] { showViewAt(views_->currentIndex()); });
    connect(viewTabs_, &Segments::chosen, this, &MainWindow::showViewAt);
    connect(&workspace_, &Workspace::viewRequested, this, [this](const QString& id) {
        succeeded(this, "The view can't be shown.", showView(id.toStdString()));
    });
    connect(&workspace_.document(), &Document::fileStateChanged, this, &MainWindow::showFileState);
    showFileState();
    showViewAt(0);
    showKind();
}

Result<void> MainWindow::showView(std::string_view id) {
    return indexOfId(viewInfos(), id, "view").map([this](std::size_t index) {
        showViewAt(static_cast<int>(index));
    });
}

void MainWindow::openFile(const QString& path) {
    if (!openIfMapFile(workspace_, path, this)) {
        fileActions_->open(path);
    }
}

void MainWindow::resumeLastRun() {
    remembersLayout_ = true;
    QTimer::singleShot(0, fileActions_, &FileActions::offerRecovery);
    const QSettings settings;
    const QSize room = roomForWindow(screen()->availableSize());
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()) && size().boundedTo(room) != size()) {
        resize(size().boundedTo(room));
        setWindowState(Qt::WindowMaximized);
    }
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value(splitterKey(*splitter)).toByteArray());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(fileActions_->confirmDiscard());
    if (event->isAccepted() && remembersLayout_) {
        QSettings settings;
        settings.setValue(geometryKey, saveGeometry());
        for (const QSplitter* splitter : findChildren<QSplitter*>()) {
            settings.setValue(splitterKey(*splitter), splitter->saveState());
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question doesn't hold up the program that the file was dragged from.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event->mimeData())] {
        if (!artActions_->useIfArt(path) && !exportActions_->restoreIfPicture(path) &&
            !exchangeActions_->importIfTable(path)) {
            openFile(path);
        }
    });
}

QWidget* MainWindow::buildHeader() {
    auto* menus = new QMenuBar;
    QMenu* file = menus->addMenu("&File");
    QMenu* edit = menus->addMenu("&Edit");
    viewMenu_ = menus->addMenu("&View");
    QMenu* help = menus->addMenu("&Help");
    fileActions_->addTo(*file);
    file->addSeparator();
    file->addAction("Open Map Fi&le…", QKeySequence("Ctrl+Shift+O"), this,
                    [this] { askToOpenMapFile(workspace_, this); });
    artActions_->addTo(*file);
    (new GameActions(workspace_, *notices_, this))->addTo(*file);
    buildEditMenu(*edit);
    auto* workbook = new WorkbookActions(workspace_, *notices_, this);
    workbook->addLinkMenuTo(*file);
    exchangeActions_->addTo(*file, *edit);
    workbook->addExportTo(*file);
    exportActions_->addTo(*file, *edit);
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), this, &QWidget::close);
    buildViewMenu(*viewMenu_);
    help->addAction("&Manual", QKeySequence::HelpContents, this, [this] { showManual(this); });
    help->addAction("&About Landwright", this, [this] {
        QMessageBox::about(this, "About Landwright",
                           "Landwright " LANDWRIGHT_VERSION
                           "\nAn editor for strategy-game biomes, maps and production.");
    });

    auto* header = new QWidget;
    header->setProperty("role", "bar-above");
    QHBoxLayout* row = makeRow(header, 0, {4, 4, 10, 5});
    QHBoxLayout* history = makeRow(nullptr, 2);
    history->addStretch();
    for (QAction* action : edit->actions().first(2)) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->objectName());
        history->addWidget(button);
    }
    // Equal stretch on both sides keeps the tabs in the middle.
    row->addWidget(menus, 1, Qt::AlignVCenter);
    row->addWidget(buildKindSwitch());
    row->addSpacing(16);
    row->addWidget(viewTabs_);
    row->addLayout(history, 1);
    return header;
}

QWidget* MainWindow::buildKindSwitch() {
    QStringList names;
    for (const auto& kind : workspace_.project().kinds()) {
        names += qt(kind->name());
    }
    kindTabs_ = new Segments("Kind of map", names);
    connect(kindTabs_, &Segments::chosen, this,
            [this](int index) { workspace_.setKind(*workspace_.project().kinds()[index]); });
    return kindTabs_;
}

void MainWindow::buildEditMenu(QMenu& menu) {
    QUndoStack& stack = workspace_.document().undoStack();
    QAction* undo = stack.createUndoAction(this);
    undo->setObjectName("Undo");
    undo->setIcon(themedIcon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = stack.createRedoAction(this);
    redo->setObjectName("Redo");
    redo->setIcon(themedIcon("redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addMenu(new OptionMenu(workspace_.document(), this));
    menu.addSeparator();
}

void MainWindow::buildViewMenu(QMenu& menu) {
    for (int index = 0; index < views_->count(); ++index) {
        menu.addAction(viewInfos()[index].name, QKeySequence(QString("Ctrl+%1").arg(index + 1)), this,
                       [this, index] { showViewAt(index); });
    }
    menu.addSeparator();
    QMenu* themes = menu.addMenu("&Theme");
    auto* group = new QActionGroup(this);
    for (const auto& [name, choice] : {std::pair{"&System", ThemeChoice::System},
                                       {"&Light", ThemeChoice::Light},
                                       {"&Dark", ThemeChoice::Dark}}) {
        const int saved = static_cast<int>(choice);
        QAction* action = themes->addAction(name, this, [saved] {
            QSettings().setValue(themeKey, saved);
            applySavedAppearance();
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(themeKey).toInt() == saved);
        group->addAction(action);
    }
    menu.addSeparator();
}

void MainWindow::showViewAt(int index) {
    auto* view = static_cast<View*>(views_->widget(index));
    if (!view->serves(workspace_.kind())) {
        return;
    }
    viewTabs_->setCurrent(index);
    inputs_->setVisible(view->usesMapInputs());
    showOnly(*views_, view);
    start_->followView(viewInfos()[index].id);
    const bool covered = start_->coversView();
    for (QAction* action :
         std::exchange(shownViewActions_, covered ? QList<QAction*>() : view->menuActions())) {
        viewMenu_->removeAction(action);
    }
    viewMenu_->addActions(shownViewActions_);
    (covered ? static_cast<QWidget*>(start_) : view)->setFocus();
}

void MainWindow::showKind() {
    const std::string kind = workspace_.kind().id();
    const auto& kinds = workspace_.project().kinds();
    kindTabs_->setCurrent(static_cast<int>(
        std::ranges::find(kinds, kind, [](const auto& each) { return each->id(); }) - kinds.begin()));
    for (int index = 0; index < views_->count(); ++index) {
        const bool serves = static_cast<View*>(views_->widget(index))->serves(workspace_.kind());
        viewTabs_->setOffered(index, serves);
        if (!serves && index == views_->currentIndex()) {
            showViewAt(0);
        }
    }
}

void MainWindow::showFileState() {
    const Document& document = workspace_.document();
    setWindowTitle((document.path().isEmpty() ? "Untitled" : QFileInfo(document.path()).fileName()) +
                   "[*] – Landwright");
    setWindowModified(document.isModified());
}

void applySavedAppearance() {
    applyAppearance(static_cast<ThemeChoice>(QSettings().value(themeKey).toInt()));
}

} // namespace lw::app
