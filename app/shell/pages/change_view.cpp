#include "app/shell/pages/change_view.h"

#include "app/paint/qt_values.h"
#include "app/shell/export/figure_preview.h"
#include "app/shell/export/source_view.h"
#include "app/ui/widgets/basics.h"

#include <QImageReader>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace lw::app {
namespace {

QStringList linesOfMark(const std::string& text) {
    return qt(text).remove('\r').trimmed().split('\n');
}

/// Tints the lines that the other side lacks, however they are padded, and scrolls to the first.
void showLinesAgainst(QPlainTextEdit& view, const QStringList& lines, QStringList others, QColor tint) {
    others.replaceInStrings(" ", "");
    view.setPlainText(lines.join('\n'));
    tint.setAlpha(50);
    QList<QTextEdit::ExtraSelection> tinted;
    for (QTextBlock line = view.document()->begin(); line.isValid(); line = line.next()) {
        if (!others.contains(line.text().remove(' '))) {
            QTextCharFormat format;
            format.setBackground(tint);
            format.setProperty(QTextFormat::FullWidthSelection, true);
            tinted += {QTextCursor(line), format};
        }
    }
    view.setExtraSelections(tinted);
    if (!tinted.isEmpty()) {
        view.setTextCursor(tinted.front().cursor);
        view.centerCursor();
    }
}

std::optional<Figure> figureInFile(const QString& path) {
    const QImage image = QImageReader(path).read();
    if (image.isNull()) {
        return std::nullopt;
    }
    return Figure{image.size(), [image](QPainter& painter) { painter.drawImage(0, 0, image); }};
}

} // namespace

MarkChangeView::MarkChangeView()
    : textBefore_(makeSourceView("Text on the page")), textAfter_(makeSourceView("Text after the refresh")),
      pictureBefore_(new FigurePreview), pictureAfter_(new FigurePreview) {
    pictureBefore_->setAccessibleName("Picture on the page");
    pictureAfter_->setAccessibleName("Picture after the refresh");
    QHBoxLayout* row = makeRow(this, 10);
    const auto addSide = [row](const QString& heading, QWidget* text, QWidget* picture) {
        QVBoxLayout* side = makeColumn(nullptr, 4);
        side->addWidget(makeLabel(heading, LabelRole::Muted));
        side->addWidget(text, 1);
        side->addWidget(picture, 1);
        picture->setMinimumSize(100, 80);
        row->addLayout(side, 1);
    };
    addSide("On the page", textBefore_, pictureBefore_);
    addSide("After the refresh", textAfter_, pictureAfter_);
}

void MarkChangeView::showChange(const StaleMark& mark) {
    const bool isPicture = mark.picture.has_value();
    textBefore_->setVisible(!isPicture);
    textAfter_->setVisible(!isPicture);
    pictureBefore_->setVisible(isPicture);
    pictureAfter_->setVisible(isPicture);
    if (isPicture) {
        pictureBefore_->setFigure(figureInFile(mark.picture->path));
        pictureAfter_->setFigure(mark.picture->figure);
    } else {
        const QStringList before = linesOfMark(mark.before);
        const QStringList after = linesOfMark(mark.after);
        showLinesAgainst(*textBefore_, before, after, Theme::current().warning);
        showLinesAgainst(*textAfter_, after, before, Theme::current().accent);
    }
}

} // namespace lw::app
