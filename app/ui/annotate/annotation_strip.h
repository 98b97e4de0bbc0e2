#pragma once

#include "core/map/annotation.h"

#include <QWidget>

#include <optional>

class QAction;
class QBoxLayout;
class QButtonGroup;
class QLabel;
class QToolButton;

namespace lw::app {

/// Floats in a canvas's lower corner: the Annotate button or, while that is on, the tools and a hint.
class AnnotationStrip final : public QWidget {
    Q_OBJECT

public:
    AnnotationStrip(QAction& toggle, QWidget* canvas);

    /// Nothing for the tool that only selects.
    std::optional<Annotation::Type> tool() const;
    Annotation::Ink ink() const;
    /// Takes its colour, and offers to delete it. Emits nothing.
    void showSelected(const std::optional<Annotation>& annotation);
    /// A remark stands out.
    void setHint(const QString& text, bool isRemark = false);
    /// Gives the height that the tools take from the canvas's foot; 0 while they are closed.
    int place();

signals:
    void toolChosen();
    void inkChosen();
    void deleteRequested();

private:
    QWidget* buildTools();

    QAction& toggle_;
    QToolButton* opener_;
    QButtonGroup* tools_;
    QButtonGroup* inks_;
    QToolButton* delete_;
    QLabel* hint_;
    /// The tools and the colours: side by side, or stacked on a narrow canvas.
    QBoxLayout* rows_;
    QWidget* panel_;
};

} // namespace lw::app
