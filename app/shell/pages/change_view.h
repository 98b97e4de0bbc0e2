#pragma once

#include "app/publish/pages/page_refresh.h"

#include <QWidget>

class QPlainTextEdit;

namespace lw::app {

class FigurePreview;

/// What a mark holds, beside what a refresh would put there.
class MarkChangeView final : public QWidget {
public:
    MarkChangeView();

    void showChange(const StaleMark& mark);

private:
    QPlainTextEdit* textBefore_;
    QPlainTextEdit* textAfter_;
    FigurePreview* pictureBefore_;
    FigurePreview* pictureAfter_;
};

} // namespace lw::app
