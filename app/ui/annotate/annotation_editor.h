#pragma once

#include "app/ui/annotate/annotation_keeper.h"

namespace lw::app {

/// The annotations of the map in sight, the one that is selected, and a draft that isn't in the project yet.
class AnnotationEditor final : public QObject {
    Q_OBJECT

public:
    explicit AnnotationEditor(AnnotationKeeper& keeper) : keeper_(keeper) {}

    /// Reads them again. Another map, or a change from elsewhere, drops the draft.
    void follow(GridSize size);

    std::size_t count() const { return stored_.size(); }
    /// With the draft, and all brought onto the map, where they can be reached.
    std::vector<Annotation> shown() const;
    /// Whether a smaller map has left it out of figures.
    bool isOffTheMap(std::size_t index) const;
    GridSize size() const { return size_; }

    /// A position in shown(). A new draft is the last.
    std::optional<std::size_t> selected() const { return selected_; }
    /// Drops the draft.
    void select(std::optional<std::size_t> index);
    /// The draft, or else the selected one as it is saved.
    std::optional<Annotation> current() const;

    bool hasDraft() const { return draft_.has_value(); }
    /// False, with a remark, if the map has all that it may.
    bool startDraft(const Annotation& fresh);
    /// Of the selected one.
    void setDraft(const Annotation& draft);
    void dropDraft();
    /// One undo step, such as "Move Arrow" for the verb "Move". A label without words is removed.
    void saveDraft(const QString& verb);
    /// Steps that follow one another are one undo step.
    void nudge(Tile step, bool reshapes);
    void removeSelected();

signals:
    void changed();
    void remarked(const QString& remark);

private:
    bool isNew() const { return selected_ == stored_.size(); }
    void save(const QString& verb, const std::optional<Annotation>& annotation,
              Gesture gesture = Gesture::None);

    AnnotationKeeper& keeper_;
    std::optional<AnnotatedMap> map_;
    GridSize size_;
    std::vector<Annotation> stored_;
    std::optional<std::size_t> selected_;
    std::optional<Annotation> draft_;
    Gesture nudges_ = Gesture::None;
};

/// Moved as far as the map's edges allow.
Annotation movedWithin(const Annotation& annotation, Tile step, GridSize size);

} // namespace lw::app
