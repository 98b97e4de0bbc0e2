#pragma once

#include "app/document/file_watch.h"

namespace lw {
struct MarkedConflict;
}

namespace lw::app {

class NoticeBar;

/// Brings what others do to the document's file into the document, and asks what can't be merged.
class OutsideChanges final : public QObject {
public:
    enum class Verdict { Save, SaveElsewhere, Cancel };

    OutsideChanges(Document& document, NoticeBar& notices, QWidget* window);

    /// Asks nothing that has been put off before.
    void check();
    /// Asks whatever it takes for saving to undo nobody's change unawares.
    Verdict prepareToSave();
    /// For a file that can't be opened: false unless it holds a git conflict, which is then put to the
    /// designer.
    bool openIfConflicted(const QString& path);

private:
    enum class FileState { TakenIn, PutOff, Unreadable };

    /// Reads the file and takes it in.
    FileState follow();
    bool takeIn(const Project& inFile);
    std::optional<Project> settle(const MarkedConflict& conflict, const QString& path);
    Verdict askToReplace();
    bool askAboutUndoneSteps();
    void putOff(const Result<std::string>& contents, const QString& notice);
    QString fileName() const;

    Document& document_;
    NoticeBar& notices_;
    QWidget* window_;
    FileWatch watch_;
    /// What reading the file gave when it last couldn't be taken in.
    std::optional<Result<std::string>> putOff_;
    /// A dialog stops being modal a moment before its answer is acted on, and must not be opened again then.
    bool asking_ = false;
};

} // namespace lw::app
