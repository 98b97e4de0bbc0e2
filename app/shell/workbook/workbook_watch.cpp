#include "app/shell/workbook/workbook_watch.h"

#include "app/paint/qt_values.h"
#include "app/shell/notice_bar.h"
#include "core/io/files/files.h"
#include "core/io/sheets/import_tally.h"
#include "core/io/sheets/link/linked_workbook.h"

#include <QFileInfo>

#include <utility>

namespace lw::app {

WorkbookWatch::WorkbookWatch(Document& document, NoticeBar& notices, std::function<void()> review)
    : document_(document), notices_(notices), review_(std::move(review)),
      watch_(document, [this] { return io::linkedPath(document_.project(), document_.path()); }) {
    connect(&watch_, &FileWatch::touched, this, &WorkbookWatch::check);
    connect(&document, &Document::projectChanged, this, &WorkbookWatch::followProject);
    connect(&document, &Document::loaded, this, [this] {
        path_.clear();
        followProject();
    });
    followProject();
}

void WorkbookWatch::followProject() {
    if (const QString path = io::linkedPath(document_.project(), document_.path());
        std::exchange(path_, path) != path) {
        background_.abandon();
        notices_.clear(NoticeBar::Topic::Workbook);
        contents_.reset();
        offering_ = false;
        watch_.checkSoon();
    } else if (offering_) {
        outdated_ = true;
        watch_.checkSoon();
    }
}

void WorkbookWatch::check() {
    if (path_.isEmpty()) {
        return;
    }
    auto contents = io::readFile(path_);
    const bool saved = contents_ && *contents_ != contents;
    const bool fresh = saved || !contents_;
    contents_ = std::move(contents);
    if (!std::exchange(outdated_, false) && !fresh) {
        return;
    }
    background_.start([this, project = document_.project(), file = document_.path(),
                       name = QFileInfo(path_).fileName(), saved,
                       fresh](const std::stop_token& /*stop*/, const Background::Post& post) {
        const auto linked = io::readLinkedSource(project, file);
        QString text = linked ? "" : "The linked workbook can't be read. " + qt(linked.error());
        if (linked) {
            const io::ImportPreview preview = io::previewImport(project, linked->source, linked->answers);
            const io::ImportTally tally(preview.sheets);
            QStringList parts{qt(tally.changesInWords()), qt(tally.obstaclesInWords())};
            parts.removeAll(QString());
            text = parts.isEmpty()
                       ? ""
                       : name + (saved ? " has been saved again: " : " differs from the project: ") +
                             parts.join(", ") + '.';
        }
        post([this, text, fresh, readable = linked.has_value()] {
            offering_ = !text.isEmpty();
            if (!offering_) {
                notices_.clear(NoticeBar::Topic::Workbook);
            } else if (fresh) {
                // An edit can end an offer, but doesn't bring back one that was dismissed.
                notices_.post(NoticeBar::Topic::Workbook,
                              readable ? NoticeBar::Tone::News : NoticeBar::Tone::Warning, text,
                              readable ? NoticeBar::Remedy{"Review Changes…", review_} : NoticeBar::Remedy());
            }
        });
    });
}

} // namespace lw::app
