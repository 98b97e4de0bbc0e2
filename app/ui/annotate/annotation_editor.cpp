#include "app/ui/annotate/annotation_editor.h"

#include "app/map_art/annotation_painter.h"
#include "app/paint/qt_values.h"

namespace lw::app {

Annotation movedWithin(const Annotation& annotation, Tile step, GridSize size) {
    const TileRect extent = annotation.extent();
    return annotation.moved({std::max(std::min(step.x, size.width - 1 - extent.last.x), -extent.first.x),
                             std::max(std::min(step.y, size.height - 1 - extent.last.y), -extent.first.y)});
}

void AnnotationEditor::follow(GridSize size) {
    const std::optional<AnnotatedMap> map = keeper_.shown();
    std::vector<Annotation> stored =
        map ? annotationsOf(keeper_.workspace().project(), *map, size) : std::vector<Annotation>();
    if (map == map_ && size == size_ && stored == stored_) {
        return;
    }
    if (map != map_ || stored.size() != stored_.size() || isNew()) {
        selected_.reset();
    }
    map_ = map;
    size_ = size;
    stored_ = std::move(stored);
    draft_.reset();
    emit changed();
}

std::vector<Annotation> AnnotationEditor::shown() const {
    std::vector<Annotation> all = stored_;
    if (draft_) {
        (isNew() ? all.emplace_back() : all[*selected_]) = *draft_;
    }
    for (Annotation& annotation : all) {
        if (!showsWithin(annotation, TileRect::at({}, size_))) {
            annotation = movedWithin(annotation, {}, size_);
        }
        annotation.at = shownAt(size_, false, annotation.at);
        annotation.to = shownAt(size_, false, annotation.to);
    }
    return all;
}

bool AnnotationEditor::isOffTheMap(std::size_t index) const {
    return !showsWithin(draft_ && index == selected_ ? *draft_ : stored_[index], TileRect::at({}, size_));
}

void AnnotationEditor::select(std::optional<std::size_t> index) {
    selected_ = index;
    draft_.reset();
    nudges_ = Gesture::None;
    emit changed();
}

std::optional<Annotation> AnnotationEditor::current() const {
    return draft_ || !selected_ ? draft_ : stored_[*selected_];
}

bool AnnotationEditor::startDraft(const Annotation& fresh) {
    if (std::ssize(stored_) >= maxAnnotations) {
        select(std::nullopt);
        emit remarked(QString("A map holds at most %1 annotations.").arg(maxAnnotations));
        return false;
    }
    selected_ = stored_.size();
    setDraft(fresh);
    return true;
}

void AnnotationEditor::setDraft(const Annotation& draft) {
    if (selected_ && std::exchange(draft_, draft) != draft) {
        emit changed();
    }
}

void AnnotationEditor::dropDraft() {
    select(isNew() ? std::nullopt : selected_);
}

void AnnotationEditor::saveDraft(const QString& verb) {
    if (!draft_) {
        return;
    }
    const bool isBlank = draft_->type == Annotation::Type::Label && draft_->text.empty();
    const bool pointsNowhere = draft_->type == Annotation::Type::Arrow && draft_->at == draft_->to;
    if (pointsNowhere || (isNew() ? isBlank : draft_ == stored_[*selected_])) {
        dropDraft();
    } else if (isBlank) {
        removeSelected();
    } else {
        save(isNew() ? "Add" : verb, current());
    }
}

void AnnotationEditor::nudge(Tile step, bool reshapes) {
    const Annotation before = shown()[*selected_];
    Annotation after = before;
    reshapes = reshapes && before.type != Annotation::Type::Label;
    if (reshapes) {
        after.to = shownAt(size_, false, after.to + step);
        // An arrow's head steps over its tail.
        if (after.type == Annotation::Type::Arrow && after.to == after.at) {
            after.to = size_.contains(after.to + step) ? after.to + step : before.to;
        }
    } else {
        after = movedWithin(before, step, size_);
    }
    if (after != before) {
        save(reshapes ? "Reshape" : "Move", after,
             nudges_ != Gesture::None ? nudges_ : keeper_.workspace().document().newGesture());
    }
}

void AnnotationEditor::removeSelected() {
    if (selected_ && !isNew()) {
        save("Delete", std::nullopt);
    }
}

void AnnotationEditor::save(const QString& verb, const std::optional<Annotation>& annotation,
                            Gesture gesture) {
    constexpr std::array nouns{" Label", " Arrow", " Area"};
    const std::size_t index = *selected_;
    const Result<QString> saved = keeper_.change(verb + nouns[static_cast<std::size_t>(current()->type)],
                                                 size_, index, annotation, gesture);
    follow(size_);
    select(annotation && index < stored_.size() ? std::optional(index) : std::nullopt);
    nudges_ = gesture;
    if (const QString remark = saved ? *saved : qt(saved.error()); !remark.isEmpty()) {
        emit remarked(remark);
    }
}

} // namespace lw::app
