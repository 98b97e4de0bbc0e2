#include "app/shell/outside_changes.h"

#include "app/document/typing.h"
#include "app/paint/qt_values.h"
#include "app/shell/merge_dialog.h"
#include "app/shell/notice_bar.h"
#include "app/ui/dialogs.h"
#include "core/balance/conflict_markers.h"
#include "core/balance/diff.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/text_encoding.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace lw::app {
namespace {

std::optional<MarkedConflict> conflictIn(const Result<std::string>& contents) {
    const auto decoded = contents.and_then([](const std::string& bytes) { return io::decodeText(bytes); });
    return decoded ? readMarkedConflict(decoded->text) : std::nullopt;
}

/// "Ours (HEAD)".
QString conflictSideName(const QString& side, const std::string& label) {
    return label.empty() || qt(label) == side.toLower() ? side : side + " (" + qt(label) + ')';
}

} // namespace

OutsideChanges::OutsideChanges(Document& document, NoticeBar& notices, QWidget* window)
    : document_(document), notices_(notices), window_(window), watch_(document) {
    connect(&watch_, &FileWatch::touched, this, &OutsideChanges::check);
    // Network drives don't announce changes.
    connect(qApp, &QApplication::applicationStateChanged, &watch_, &FileWatch::checkSoon);
    for (const auto baseChanged : {&Document::loaded, &Document::savedProjectChanged}) {
        connect(&document_, baseChanged, this, [this] {
            putOff_.reset();
            notices_.clear(NoticeBar::Topic::File);
        });
    }
}

void OutsideChanges::check() {
    if (asking_) {
        return watch_.checkSoon();
    }
    const QScopedValueRollback asking(asking_, true);
    if (document_.path().isEmpty() || (putOff_ && *putOff_ == io::readFile(document_.path()))) {
        return;
    }
    if (follow() == FileState::Unreadable) {
        showProblems(
            window_,
            "The file was changed outside Landwright and can't be read. The open project is as it was.",
            problemsOf(io::loadProject(document_.path())));
    }
}

OutsideChanges::Verdict OutsideChanges::prepareToSave() {
    const QScopedValueRollback asking(asking_, true);
    const FileState state = follow();
    const Verdict verdict = state == FileState::TakenIn  ? Verdict::Save
                            : state == FileState::PutOff ? Verdict::Cancel
                                                         : askToReplace();
    return verdict == Verdict::Save && !askAboutUndoneSteps() ? Verdict::Cancel : verdict;
}

bool OutsideChanges::openIfConflicted(const QString& path) {
    const QScopedValueRollback asking(asking_, true);
    const auto contents = io::readFile(path);
    const auto conflict = conflictIn(contents);
    if (const auto settled = conflict ? settle(*conflict, path) : std::nullopt) {
        document_.recover(*settled, settled, QFileInfo(path).absoluteFilePath());
        document_.allowReplacing(contents);
        notices_.post(NoticeBar::Topic::File, NoticeBar::Tone::News,
                      "The git conflict is settled. Save to write the result.");
    }
    return conflict.has_value();
}

OutsideChanges::FileState OutsideChanges::follow() {
    const QString path = document_.path();
    if (std::exchange(putOff_, std::nullopt)) {
        notices_.clear(NoticeBar::Topic::File);
    }
    if (!QFileInfo::exists(path)) {
        document_.markUnsaved();
        return FileState::TakenIn;
    }
    const auto contents = io::readFile(path);
    if (const auto inFile = io::loadProject(path)) {
        if (takeIn(*inFile)) {
            return FileState::TakenIn;
        }
        putOff(contents,
               " was changed outside Landwright. It isn't saved until the changes are merged with yours.");
        return FileState::PutOff;
    }
    if (document_.mayReplace(contents)) {
        return FileState::TakenIn;
    }
    const auto conflict = conflictIn(contents);
    if (!conflict) {
        putOff(contents,
               " was changed outside Landwright and can't be read. Saving asks before it replaces it.");
        return FileState::Unreadable;
    }
    if (const auto settled = settle(*conflict, path); settled && takeIn(*settled)) {
        document_.allowReplacing(contents);
        notices_.post(NoticeBar::Topic::File, NoticeBar::Tone::News,
                      "The git conflict is settled. Save to write the result.");
        return FileState::TakenIn;
    }
    putOff(contents, " holds a git conflict. It isn't saved until that is settled.");
    return FileState::PutOff;
}

bool OutsideChanges::takeIn(const Project& inFile) {
    if (document_.base() == inFile) {
        document_.takeIn(inFile, document_.wholeProject());
        return true;
    }
    finishTyping();
    const Project edited = document_.wholeProject();
    const auto merged = mergeOrAsk(
        window_, {document_.base(), edited, inFile},
        {fileName() + " was changed outside Landwright, and you have unsaved edits.", "Mine", "The file's"});
    if (merged) {
        document_.takeIn(inFile, *merged);
    }
    if (merged && *merged != inFile && *merged != edited) {
        notices_.post(NoticeBar::Topic::File, NoticeBar::Tone::News,
                      qt(counted(std::ssize(valueChanges(edited, *merged)), "change")) + " made to " +
                          fileName() + " outside Landwright: merged with your unsaved edits.");
    }
    return merged.has_value();
}

std::optional<Project> OutsideChanges::settle(const MarkedConflict& conflict, const QString& path) {
    return mergeOrAsk(window_, conflict.sides,
                      {QFileInfo(path).fileName() + " holds a git conflict.",
                       conflictSideName("Ours", conflict.oursLabel),
                       conflictSideName("Theirs", conflict.theirsLabel)});
}

OutsideChanges::Verdict OutsideChanges::askToReplace() {
    const Result<std::string> contents = *putOff_;
    QMessageBox box(
        QMessageBox::Warning, "Landwright",
        fileName() +
            " was changed outside Landwright and can't be read, so it can't be merged with your edits.",
        QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText("If you replace it, what was done to it is lost.");
    box.setDetailedText(qt(problemsOf(io::loadProject(document_.path()))));
    const QPushButton* elsewhere = box.addButton("Save As…", QMessageBox::AcceptRole);
    const QPushButton* replace = box.addButton("Replace the File", QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == replace) {
        document_.allowReplacing(contents);
        return Verdict::Save;
    }
    return box.clickedButton() == elsewhere ? Verdict::SaveElsewhere : Verdict::Cancel;
}

bool OutsideChanges::askAboutUndoneSteps() {
    const std::vector<OutsideStep> steps = document_.undoneOutsideSteps();
    if (steps.empty()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, "Landwright",
                    "Undo also took back changes that were made to " + fileName() +
                        " outside Landwright. Keep them?",
                    QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    QPushButton* keep = box.addButton("Keep Them", QMessageBox::AcceptRole);
    const QPushButton* drop = box.addButton("Save Without Them", QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.exec();
    if (box.clickedButton() != keep) {
        return box.clickedButton() == drop;
    }
    std::optional<Project> restored = document_.wholeProject();
    for (auto step = steps.rbegin(); restored && step != steps.rend(); ++step) {
        restored =
            mergeOrAsk(window_, {step->before, *restored, step->after},
                       {"You have edited what was also changed outside Landwright.", "Mine", "The file's"});
    }
    if (restored) {
        document_.settleUndoneOutsideSteps(*restored);
    }
    return restored.has_value();
}

void OutsideChanges::putOff(const Result<std::string>& contents, const QString& notice) {
    putOff_ = contents;
    const auto review = [this] {
        putOff_.reset();
        check();
    };
    notices_.post(NoticeBar::Topic::File, NoticeBar::Tone::Warning, fileName() + notice, {"Review…", review});
}

QString OutsideChanges::fileName() const {
    return QFileInfo(document_.path()).fileName();
}

} // namespace lw::app
