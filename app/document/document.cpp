#include "app/document/document.h"

#include "core/base/ids.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/io/sheets/link/linked_workbook.h"
#include "core/project/options.h"

#include <QFileInfo>

#include <tuple>

namespace lw::app {

/// Undo and redo are the same swap of the document's project with another, of which only what differs is
/// held.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, Project other, std::string option,
         Gesture gesture = Gesture::None)
        : QUndoCommand(QString(description).replace('&', "&&")), document_(document),
          first_(std::move(other)), optionBefore_(document.option_), optionAfter_(std::move(option)),
          gesture_(gesture) {}

    // Each goes to the option that the step was made in, so that it is seen.
    void undo() override { swap(optionBefore_); }
    void redo() override { swap(optionAfter_); }
    int id() const override { return gesture_ == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Swap*>(command);
        if (next->gesture_ != gesture_) {
            return false;
        }
        const Sections& now = document_.project_.sections();
        std::shared_ptr<const Sections> start = start_.lock();
        if (!start) {
            start = std::make_shared<const Sections>(now.after(next->toOther_).after(toOther_));
            start_ = document_.gestureStart_ = start;
        }
        toOther_ = now.changeTo(*start);
        // A drag that ends where it began leaves no step.
        setObsolete(*start == now);
        return true;
    }

private:
    void swap(const std::string& option) {
        const Project other =
            first_ ? first_->withGame(document_.project_.game()) : document_.project_.after(toOther_);
        first_.reset();
        toOther_ = other.sections().changeTo(document_.project_.sections());
        document_.show(other, option);
    }

    Document& document_;
    /// Spares the first swap a reading.
    std::optional<Project> first_;
    SectionsChange toOther_;
    /// What undo leads to, for as long as this is the latest gesture.
    std::weak_ptr<const Sections> start_;
    std::string optionBefore_;
    std::string optionAfter_;
    Gesture gesture_;
};

/// Also keeps the document's list of the outside changes that are undone.
class Document::OutsideSwap final : public Swap {
public:
    OutsideSwap(Document& document, const QString& description, const Project& after)
        : Swap(document, description, after, document.option_), undoneSteps_(document.undoneOutside_),
          step_{document.project_, after} {}

    void undo() override {
        undoneSteps_.push_back(step_);
        isUndone_ = true;
        Swap::undo();
    }

    void redo() override {
        if (std::exchange(isUndone_, false) && !undoneSteps_.empty()) {
            undoneSteps_.pop_back();
        }
        Swap::redo();
    }

private:
    std::vector<OutsideStep>& undoneSteps_;
    OutsideStep step_;
    bool isUndone_ = false;
};

Document::Document(QObject* parent) : QObject(parent) {
    undoStack_.setUndoLimit(maxUndoSteps);
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    // The stack announces its own clearing as it is destroyed.
    undoStack_.disconnect();
}

Result<void> Document::apply(const QString& description, const Edits& edits, Gesture gesture) {
    return shown_.with(edits).map([&](const Project& edited) { replace(description, edited, gesture); });
}

void Document::replace(const QString& description, const Project& project, Gesture gesture) {
    if (project == shown_) {
        return;
    }
    const Project whole =
        option_.empty() ? project
                        : saveOption(project_, *findById(optionsOf(project_), option_), project).value();
    undoStack_.push(new Swap(*this, description, whole, option_, gesture));
}

void Document::replaceWhole(const QString& description, const Project& whole, const std::string& option) {
    if (whole != project_) {
        undoStack_.push(new Swap(*this, description, whole, option));
    }
}

Result<std::string> Document::keepAsOption(const std::string& name, const Project& changed) {
    return newOption(project_, name).and_then([&](const Option& added) {
        return saveOption(project_, added, changed).map([&](const Project& whole) {
            replaceWhole("Add option " + QString::fromStdString(name), whole, option_);
            return added.id;
        });
    });
}

Result<void> Document::chooseOption(const std::string& id) {
    return (id.empty() ? project_ : withOption(project_, id)).map([&](const Project& chosen) {
        option_ = id;
        shown_ = chosen;
        emit projectChanged();
    });
}

void Document::show(const Project& whole, const std::string& option) {
    project_ = whole.inFolder(path_.isEmpty() ? "" : QFileInfo(path_).absolutePath().toStdString());
    if (!chooseOption(option)) {
        std::ignore = chooseOption({});
    }
}

Gesture Document::newGesture() {
    return Gesture{++gestures_};
}

void Document::useGame(const std::shared_ptr<const village::GameGenerator>& game) {
    if (game != project_.game()) {
        saved_ = saved_.withGame(game);
        show(project_.withGame(game), option_);
    }
}

void Document::startNew(const Project& project) {
    load(project, {});
}

Result<void> Document::open(const QString& path) {
    return io::loadProject(path).map(
        [&](const Project& project) { load(project, QFileInfo(path).absoluteFilePath()); });
}

Result<SaveOutcome> Document::save() {
    SaveOutcome outcome = SaveOutcome::FileChanged;
    const auto saveUnlessChanged = [&]() -> Result<void> {
        const auto inFile = io::loadProject(path_);
        if (inFile ? base() != *inFile : QFileInfo::exists(path_) && !mayReplace(io::readFile(path_))) {
            return {};
        }
        outcome = SaveOutcome::Saved;
        return io::saveProject(path_, project_);
    };
    return io::withProjectLock(path_, saveUnlessChanged).map([&] {
        if (outcome == SaveOutcome::Saved) {
            markSaved(path_);
        }
        return outcome;
    });
}

Result<void> Document::saveAs(const QString& path) {
    const Project moved = io::withLinkFrom(project_, path_, path);
    return io::withProjectLock(path, [&] { return io::saveProject(path, moved); }).map([&] {
        path_ = QFileInfo(path).absoluteFilePath();
        replaceWhole("Find the workbook from the new folder", moved, option_);
        if (project_.folder() != QFileInfo(path_).absolutePath().toStdString()) {
            show(project_, option_);
        }
        markSaved(path);
    });
}

void Document::recover(const Project& project, const std::optional<Project>& base, const QString& path) {
    load(base ? *base : io::loadProject(path).value_or(Project::defaults()), path);
    knowsBase_ = base.has_value();
    replace("Recover unsaved edits", project);
}

void Document::takeIn(const Project& inFile, const Project& merged) {
    const bool baseChanged = base() != inFile;
    saved_ = inFile.withGame(project_.game());
    knowsBase_ = true;
    replaceable_.reset();
    pushOutsideStep(merged == inFile ? "Reload the file" : "Merge changes from outside", merged);
    if (merged == inFile) {
        undoStack_.setClean();
    } else if (baseChanged) {
        undoStack_.resetClean();
    }
    if (baseChanged) {
        emit savedProjectChanged();
    }
}

void Document::allowReplacing(const Result<std::string>& contents) {
    replaceable_ = contents;
    markUnsaved();
}

void Document::settleUndoneOutsideSteps(const Project& project) {
    undoneOutside_.clear();
    pushOutsideStep("Restore changes from outside", project);
}

void Document::pushOutsideStep(const QString& description, const Project& project) {
    if (project != project_) {
        undoStack_.push(new OutsideSwap(*this, description, project));
    }
}

void Document::markSaved(const QString& path) {
    saved_ = project_;
    knowsBase_ = true;
    path_ = QFileInfo(path).absoluteFilePath();
    replaceable_.reset();
    undoneOutside_.clear();
    undoStack_.setClean();
    emit savedProjectChanged();
    emit fileStateChanged();
}

void Document::load(const Project& project, const QString& path) {
    saved_ = project.withGame(nullptr);
    knowsBase_ = true;
    path_ = path;
    replaceable_.reset();
    undoneOutside_.clear();
    show(saved_, {});
    undoStack_.clear();
    emit loaded();
    emit fileStateChanged();
}

} // namespace lw::app
