#pragma once

#include "app/paint/figure.h"

#include <QWidget>

namespace lw::app {

/// A figure fitted to the widget and never enlarged, on a chequered ground where it is transparent.
class FigurePreview final : public QWidget {
public:
    FigurePreview();

    void setFigure(std::optional<Figure> figure);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Figure> figure_;
    /// Painted when first needed.
    QImage picture_;
};

} // namespace lw::app
