#pragma once

#include "app/document/document.h"

namespace lw::app {

/// A drag that changes the project as it goes: one undo step, or none if it is taken back.
class LiveEdit {
public:
    explicit LiveEdit(Document& document)
        : document_(&document), before_(document.project()), gesture_(document.newGesture()) {}

    Gesture gesture() const { return gesture_; }
    void rewind() const { document_->replace({}, before_, gesture_); }

private:
    Document* document_;
    Project before_;
    Gesture gesture_;
};

} // namespace lw::app
