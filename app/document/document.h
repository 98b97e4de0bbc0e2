#pragma once

#include "core/project/project.h"

#include <QObject>
#include <QUndoStack>

namespace lw::app {

/// Consecutive edits of one gesture, such as a drag, merge into one undo step.
enum class Gesture : std::uint64_t { None = 0 };

/// What taking in a change from outside did to the open project.
struct OutsideStep {
    Project before;
    Project after;
};

enum class SaveOutcome {
    Saved,
    /// The file holds something that the document hasn't taken in, so nothing was written.
    FileChanged
};

constexpr int maxUndoSteps = 1000;

/// The open project, its file and its undo history.
class Document final : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// What is shown and edited: the main project, or the chosen option of it.
    const Project& project() const { return shown_; }
    /// What is saved: the main project, with its options.
    const Project& wholeProject() const { return project_; }
    /// The id of the option that edits go to; empty for the main project.
    const std::string& option() const { return option_; }
    /// Changes nothing in the project.
    Result<void> chooseOption(const std::string& id);
    /// As last opened or saved.
    const Project& savedProject() const { return saved_; }
    /// What the edits were made to: the saved project, unless recovered work has left that unknown.
    std::optional<Project> base() const { return knowsBase_ ? std::optional(saved_) : std::nullopt; }
    /// Empty until it has been saved.
    const QString& path() const { return path_; }
    bool isModified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// One undo step, called `description`. Refused edits change nothing.
    Result<void> apply(const QString& description, const Edits& edits, Gesture gesture = Gesture::None);
    void replace(const QString& description, const Project& project, Gesture gesture = Gesture::None);
    /// Changes the main project or its options, whichever is chosen, and then shows `option`.
    void replaceWhole(const QString& description, const Project& whole, const std::string& option);
    /// Adds an option that leads from the main project to `changed`, as one step, and gives its id.
    Result<std::string> keepAsOption(const std::string& name, const Project& changed);
    Gesture newGesture();
    /// Takes villages from the game's generator, or with null no longer, until another project is opened. It
    /// is no edit.
    void useGame(const std::shared_ptr<const village::GameGenerator>& game);

    void startNew(const Project& project = Project::defaults());
    /// If these fail, the open project and the file stay as they were.
    Result<void> open(const QString& path);
    Result<SaveOutcome> save();
    /// Replaces whatever is there.
    Result<void> saveAs(const QString& path);
    /// Opens unsaved work as an edit of `base`, whatever the file at `path` holds by now. `path` may be
    /// empty.
    void recover(const Project& project, const std::optional<Project>& base, const QString& path);

    /// Follows a file that now holds `inFile`, as a step that can be undone. `merged` has the open edits too.
    void takeIn(const Project& inFile, const Project& merged);
    /// Lets save() replace a file that is no project, for as long as reading it gives this.
    void allowReplacing(const Result<std::string>& contents);
    bool mayReplace(const Result<std::string>& contents) const {
        return replaceable_ && *replaceable_ == contents;
    }
    /// The open project is the only copy, so closing must ask.
    void markUnsaved() { undoStack_.resetClean(); }

    /// The changes from outside that Undo has taken back, and that saving would so remove from the file. The
    /// last was made first.
    const std::vector<OutsideStep>& undoneOutsideSteps() const { return undoneOutside_; }
    /// `project` has those of them that are wanted after all.
    void settleUndoneOutsideSteps(const Project& project);

signals:
    /// Another project has been opened or begun.
    void loaded();
    void projectChanged();
    void savedProjectChanged();
    /// The path, the saved project or the modified state has changed.
    void fileStateChanged();

private:
    class Swap;
    class OutsideSwap;

    /// An option that is gone, or no longer fits, gives way to the main project.
    void show(const Project& whole, const std::string& option);
    void load(const Project& project, const QString& path);
    void pushOutsideStep(const QString& description, const Project& project);
    void markSaved(const QString& path);

    Project project_ = Project::defaults();
    std::string option_;
    Project shown_ = project_;
    Project saved_ = project_;
    bool knowsBase_ = true;
    QString path_;
    std::optional<Result<std::string>> replaceable_;
    std::vector<OutsideStep> undoneOutside_;
    std::uint64_t gestures_ = 0;
    /// The project before the latest gesture, so that each of its steps needn't work that out again.
    std::shared_ptr<const Sections> gestureStart_;
    QUndoStack undoStack_;
};

} // namespace lw::app
