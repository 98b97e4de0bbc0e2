#include "app/shell/pages/pages_dialog.h"

#include "app/cli/mark_commands.h"
#include "app/paint/painting_thread.h"
#include "app/paint/qt_values.h"
#include "app/shell/pages/change_view.h"
#include "app/shell/pages/page_tree.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/encoding_choice.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/work_status.h"
#include "core/base/seed.h"
#include "core/base/text.h"
#include "core/io/pages/page_files.h"

#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <fmt/format.h>

namespace lw::app {
namespace {

QString pagesSettingOf(const Document& document) {
    const QString project = QFileInfo(document.path()).canonicalFilePath();
    return qt(fmt::format("pages/{:016x}", fnv1a(project.toStdString())));
}

/// Has the window do a job's painting between its other work.
PaintingElsewhere::HandOver paintingInWindow(const std::stop_token& stop, const Background::Post& post) {
    struct Errand {
        std::mutex mutex;
        std::condition_variable_any changed;
        bool done = false;
        /// Null once the job has gone on without it.
        const std::function<void()>* work = nullptr;
    };
    return [stop, post](const std::function<void()>& work) {
        const auto errand = std::make_shared<Errand>();
        errand->work = &work;
        post([errand] {
            const std::scoped_lock running(errand->mutex);
            if (errand->work != nullptr) {
                (*errand->work)();
                errand->done = true;
                errand->changed.notify_all();
            }
        });
        std::unique_lock waiting(errand->mutex);
        errand->changed.wait(waiting, stop, [&errand] { return errand->done; });
        errand->work = nullptr;
    };
}

std::string staleMarksInWords(const std::vector<PageRefresh>& pages) {
    std::ptrdiff_t marks = 0;
    for (const PageRefresh& page : pages) {
        marks += std::ssize(page.stale);
    }
    return counted(marks, "mark") + " in " + counted(std::ssize(pages), "page");
}

QString pagesHint(const Document& document, bool hasPages) {
    if (!hasPages) {
        return "Markdown, MDX, wiki and HTML pages can hold marks, between which Landwright keeps a table, a "
               "number or a picture up to date. Export Figure and a table's Cells menu copy them. Drop pages "
               "or their folder here.";
    }
    QString hint = "Only what stands between marks is rewritten.";
    if (!document.option().empty()) {
        hint += " Pages get the main project, and not the option on screen, unless a mark names it.";
    }
    return document.isModified() ? hint + " Your unsaved edits count." : hint;
}

} // namespace

PagesDialog::PagesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace),
      places_(QSettings().value(pagesSettingOf(workspace.document())).toStringList()),
      summary_(makeLabel({}, LabelRole::Heading)), hint_(makeParagraph({})), tree_(new PageTree),
      change_(new MarkChangeView), error_(new ErrorLabel), status_(new WorkStatus("refresh")) {
    setWindowTitle("Refresh Pages");
    setAcceptDrops(true);
    summary_->setAccessibleName("State of the pages");
    QVBoxLayout* column = makeColumn(this, 8, {16, 14, 16, 14});
    column->addWidget(summary_);
    column->addWidget(hint_);
    column->addLayout(buildTools());
    column->addWidget(tree_, 1);
    column->addWidget(change_, 1);
    column->addWidget(error_);
    column->addLayout(buildFoot());
    resize(QSize(1000, 700).boundedTo(parent->size() - QSize(60, 60)));

    const auto giveUp = [this] {
        background_.abandon();
        // A half-made check mustn't pass for the whole.
        stale_.clear();
        tree_->showUnlisted("Not checked");
        showIdle("Stopped.");
    };
    connect(status_, &WorkStatus::cancelled, this, giveUp);
    connect(&background_, &Background::failed, this, giveUp);
    connect(status_, &WorkStatus::moreAsked, this, &PagesDialog::check);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &PagesDialog::showSelection);
    connect(&workspace.document(), &Document::projectChanged, this, &PagesDialog::check);
    check();
}

void PagesDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void PagesDialog::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths += url.toLocalFile();
    }
    addPlaces(paths);
}

QLayout* PagesDialog::buildTools() {
    QHBoxLayout* tools = makeRow(nullptr, 8);
    const auto add = [this, tools](const QString& text, const std::function<void()>& run) {
        QPushButton* button = makeTextButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        tools->addWidget(button);
        return button;
    };
    add("Add Pages…", [this] {
        addPlaces(
            askOpenPaths(this, "Add Pages", "Pages (" + io::pagePatterns().join(' ') + ");;All files (*)"));
    });
    add("Add Folder…", [this] { addPlaces({askFolder(this, "Add a Folder of Pages")}); });
    remove_ = add("Remove from List", [this] {
        QStringList kept = places_;
        kept.removeAt(tree_->chosenPlace());
        setPlaces(kept);
    });
    tools->addStretch();
    tools->addWidget(makeLabel("Encoding"));
    tools->addWidget(makeEncodingChoice({}, [this](const io::Encoding& encoding) {
        encoding_ = encoding;
        check();
    }));
    return tools;
}

QLayout* PagesDialog::buildFoot() {
    refresh_ = makeTextButton("Refresh Pages");
    refresh_->setDefault(true);
    QPushButton* leave = makeTextButton("Close");
    connect(refresh_, &QPushButton::clicked, this, &PagesDialog::refresh);
    connect(leave, &QPushButton::clicked, this, &QDialog::reject);
    QHBoxLayout* foot = makeRow(nullptr, 8);
    foot->addWidget(status_);
    foot->addStretch();
    foot->addWidget(refresh_);
    foot->addWidget(leave);
    return foot;
}

void PagesDialog::addPlaces(const QStringList& places) {
    QStringList all = places_;
    for (const QString& place : places) {
        if (!place.isEmpty()) {
            all += QDir::cleanPath(place);
        }
    }
    all.removeDuplicates();
    if (all != places_) {
        setPlaces(all);
    }
}

void PagesDialog::setPlaces(const QStringList& places) {
    places_ = places;
    QSettings().setValue(pagesSettingOf(workspace_.document()), places_);
    check();
}

void PagesDialog::check() {
    stale_.clear();
    marks_ = pagesWithProblems_ = 0;
    tree_->listPlaces(places_);
    hint_->setText(pagesHint(workspace_.document(), !places_.isEmpty()));
    showBusy("Checking…", 0);
    background_.start([this, places = places_,
                       project = workspace_.document().wholeProject().withGame(workspace_.project().game()),
                       encoding = encoding_](const std::stop_token& stop, const Background::Post& post) {
        const std::vector<io::FoundPage> pages = io::pagesAt(places);
        const PaintingElsewhere painting(paintingInWindow(stop, post));
        PageChecker checker(markCommands(project), encoding);
        for (std::size_t done = 0; done < pages.size() && !stop.stop_requested(); ++done) {
            const io::FoundPage& found = pages[done];
            post([this, found, share = static_cast<double>(done) / static_cast<double>(pages.size())] {
                showBusy("Checking " + QFileInfo(found.path).fileName() + "…", share);
            });
            post([this, place = found.place, page = checker.check(found.path)] {
                tree_->addPage(place, page);
                marks_ += page.marks;
                if (!page.problems.empty()) {
                    ++pagesWithProblems_;
                } else if (!page.stale.empty()) {
                    stale_.push_back(page);
                }
            });
        }
        post([this] {
            tree_->showUnlisted("Nothing more to check");
            showIdle(findings());
        });
    });
}

void PagesDialog::refresh() {
    showBusy("Writing…", 0);
    background_.start([this, pages = stale_](const std::stop_token& stop, const Background::Post& post) {
        const PaintingElsewhere painting(paintingInWindow(stop, post));
        post([this, written = writePages(pages)] {
            const QString done = qt("Refreshed " + staleMarksInWords(stale_) + '.');
            if (written) {
                for (const PageRefresh& page : std::exchange(stale_, {})) {
                    tree_->showRefreshed(page);
                }
            }
            showIdle(written ? done : "Nothing was written.");
            error_->setError(written ? QString() : qt(written.error()));
        });
    });
}

void PagesDialog::showBusy(const QString& work, double share) {
    summary_->setText(work);
    error_->setError({});
    status_->showRunning(share);
    refresh_->setEnabled(false);
    showSelection();
}

void PagesDialog::showIdle(const QString& summary) {
    summary_->setText(
        pagesWithProblems_ == 0
            ? summary
            : (summary + qt(' ' + counted(pagesWithProblems_, "page has", "pages have") + " problems."))
                  .trimmed());
    status_->showEnded(places_.isEmpty() ? "" : "Check Again");
    refresh_->setEnabled(!stale_.empty());
    showSelection();
}

void PagesDialog::showSelection() {
    remove_->setEnabled(tree_->chosenPlace() >= 0);
    const StaleMark* mark = tree_->chosenMark();
    change_->setVisible(mark != nullptr);
    if (mark != nullptr) {
        change_->showChange(*mark);
    }
}

QString PagesDialog::findings() const {
    if (places_.isEmpty()) {
        return "Add the pages that should follow this project.";
    }
    if (!stale_.empty()) {
        return qt("Out of date: " + staleMarksInWords(stale_) + '.');
    }
    if (pagesWithProblems_ > 0) {
        return {};
    }
    return marks_ == 0 ? "These pages hold no marks." : qt("Up to date: " + counted(marks_, "mark") + '.');
}

} // namespace lw::app
