#pragma once

#include "app/ui/layout/paint_tool.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QSlider;

namespace lw::app {

class NumberField;
class Segments;

/// Chooses how the paint tool paints, and with what.
class PaintPanel final : public QWidget {
    Q_OBJECT

public:
    /// `footer` stands below the controls.
    PaintPanel(Document& document, PaintSurface& surface, QWidget* footer, QWidget* parent = nullptr);

    PaintTool& tool() { return tool_; }
    /// What a drag does now.
    QString hint() const;
    /// Follows the surface's palette.
    void refresh();

signals:
    void choiceChanged();
    void refused(const QString& message);

private:
    /// What a group was last used with.
    struct Habit {
        std::string swatch;
        int radius = 1;
    };

    void showGroup();
    void choose(const Swatch& swatch);
    void showSettings();

    PaintSurface& surface_;
    PaintTool tool_;
    std::vector<SwatchGroup> palette_;
    std::map<std::string, Habit> habits_;

    Segments* modes_;
    Segments* groups_;
    QGridLayout* swatches_;
    QWidget* chosenRow_;
    QLabel* chosen_;
    QLabel* amountName_;
    NumberField* amount_;
    QSlider* radius_;
    QLabel* across_;
};

} // namespace lw::app
