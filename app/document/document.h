#pragma once

#include "core/project/project.h"

#include <QObject>
#include <QUndoStack>

namespace lw::app {

/// Consecutive edits of one gesture, such as a drag, merge into one undo step.
enum class Gesture : std::uint64_t { None = 0 };

/// The open project, its file and its undo history.
class Document final : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Project& project() const { return project_; }
    /// As last opened or saved.
    const Project& savedProject() const { return saved_; }
    /// Empty until it has been saved.
    const QString& path() const { return path_; }
    bool isModified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// One undo step, called `description`. Refused edits change nothing.
    Result<void> apply(const QString& description, const Edits& edits, Gesture gesture = Gesture::None);
    void replace(const QString& description, const Project& project, Gesture gesture = Gesture::None);
    Gesture newGesture();

    void startNew(const Project& project = Project::defaults());
    /// If these fail, the open project and the file stay as they were.
    Result<void> open(const QString& path);
    Result<void> saveAs(const QString& path);
    /// Opens unsaved work as an edit of the file at `path`, which may be empty or gone.
    void recover(const Project& project, const QString& path);

    /// Takes what the file now holds, as a step that can be undone.
    void reload(const Project& inFile);
    /// Keeps the open project though the file now holds another, or with nothing, is gone.
    void divergeFrom(const std::optional<Project>& inFile);

signals:
    /// Another project has been opened or begun.
    void loaded();
    void projectChanged();
    void savedProjectChanged();
    /// The path, the saved project or the modified state has changed.
    void fileStateChanged();

private:
    class Swap;

    void load(const Project& project, const QString& path);

    Project project_ = Project::defaults();
    Project saved_ = project_;
    QString path_;
    std::uint64_t gestures_ = 0;
    QUndoStack undoStack_;
};

} // namespace lw::app
