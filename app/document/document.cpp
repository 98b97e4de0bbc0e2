#include "app/document/document.h"

#include "core/io/files/files.h"

#include <QFileInfo>

namespace lw::app {

/// Undo and redo are the same swap of the document's project with the one held here.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, Project other, Gesture gesture)
        : QUndoCommand(description), document_(document), other_(std::move(other)), gesture_(gesture) {}

    void undo() override { swap(); }
    void redo() override { swap(); }
    int id() const override { return gesture_ == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand* next) override {
        if (static_cast<const Swap*>(next)->gesture_ != gesture_) {
            return false;
        }
        // A drag that ends where it began leaves no step.
        setObsolete(other_ == document_.project_);
        return true;
    }

private:
    void swap() {
        std::swap(document_.project_, other_);
        emit document_.projectChanged();
    }

    Document& document_;
    Project other_;
    Gesture gesture_;
};

Document::Document(QObject* parent) : QObject(parent) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    // The stack announces its own clearing as it is destroyed.
    undoStack_.disconnect();
}

Result<void> Document::apply(const QString& description, const Edits& edits, Gesture gesture) {
    return project_.with(edits).map([&](const Project& edited) { replace(description, edited, gesture); });
}

void Document::replace(const QString& description, const Project& project, Gesture gesture) {
    if (project != project_) {
        undoStack_.push(new Swap(*this, QString(description).replace('&', "&&"), project, gesture));
    }
}

Gesture Document::newGesture() {
    return Gesture{++gestures_};
}

void Document::startNew(const Project& project) {
    load(project, {});
}

Result<void> Document::open(const QString& path) {
    return io::loadProject(path).map(
        [&](const Project& project) { load(project, QFileInfo(path).absoluteFilePath()); });
}

Result<void> Document::saveAs(const QString& path) {
    return io::saveProject(path, project_).map([&] {
        saved_ = project_;
        path_ = QFileInfo(path).absoluteFilePath();
        undoStack_.setClean();
        emit savedProjectChanged();
        emit fileStateChanged();
    });
}

void Document::recover(const Project& project, const QString& path) {
    const auto inFile = path.isEmpty() ? Project::defaults() : io::loadProject(path);
    load(inFile.value_or(Project::defaults()), path);
    replace("Recover unsaved edits", project);
}

void Document::reload(const Project& inFile) {
    saved_ = inFile;
    replace("Reload the file", inFile);
    undoStack_.setClean();
    emit savedProjectChanged();
}

void Document::divergeFrom(const std::optional<Project>& inFile) {
    saved_ = inFile.value_or(saved_);
    undoStack_.resetClean();
    emit savedProjectChanged();
}

void Document::load(const Project& project, const QString& path) {
    project_ = project;
    saved_ = project;
    path_ = path;
    emit projectChanged();
    undoStack_.clear();
    emit loaded();
    emit fileStateChanged();
}

} // namespace lw::app
