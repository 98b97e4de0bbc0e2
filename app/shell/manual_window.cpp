#include "app/shell/manual_window.h"

#include "app/ui/widgets/basics.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace lw::app {
namespace {

constexpr int manualWidth = 860;

/// As GitHub makes it.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

/// Qt sets Markdown without room between paragraphs, and with code that runs off the page.
void spaceBlocks(QTextDocument& document, const QPalette& palette) {
    const auto isCode = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool inTable = cursor.currentTable() != nullptr;
        format.setTopMargin(format.headingLevel() > 1 ? 20 : 0);
        format.setBottomMargin(inTable || (isCode(block) && isCode(block.next())) ? 0 : 9);
        if (isCode(block)) {
            format.setNonBreakableLines(false);
            format.setBackground(palette.alternateBase());
        }
        cursor.setBlockFormat(format);
    }
}

void ruleTables(QTextDocument& document, const QPalette& palette) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette.placeholderText());
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            table->setFormat(format);
            // After code, Qt begins the first heading with an empty line and forgets to make it bold.
            QTextCursor corner = table->cellAt(0, 0).firstCursorPosition();
            if (corner.atBlockEnd() && corner != table->cellAt(0, 0).lastCursorPosition()) {
                corner.deleteChar();
                corner.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                QTextCharFormat bold;
                bold.setFontWeight(QFont::Bold);
                corner.mergeCharFormat(bold);
            }
        }
    }
}

class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() { connect(this, &QTextEdit::textChanged, this, &ManualBrowser::restyle); }

protected:
    /// Qt gives a Markdown heading no anchor, so a link to a section would open its page at the top.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == name.fragment()) {
                const QRectF place = document()->documentLayout()->blockBoundingRect(block);
                // The scroll bar reaches only as far as the page has been laid out.
                verticalScrollBar()->setMaximum(qRound(document()->size().height()) - viewport()->height());
                verticalScrollBar()->setValue(qRound(place.top()));
                return;
            }
        }
    }

    /// Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        QImage image =
            type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
        if (image.isNull()) {
            return resource;
        }
        const int shownWidth = std::min(image.width(), manualWidth - 80);
        image = image.scaledToWidth(qRound(shownWidth * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

private:
    void restyle() {
        const QSignalBlocker quiet(this);
        QTextCursor whole(document());
        whole.beginEditBlock();
        spaceBlocks(*document(), palette());
        ruleTables(*document(), palette());
        whole.endEditBlock();
    }
};

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* window = new QDialog(parent);
    window->setWindowTitle("Landwright Manual");
    window->setAttribute(Qt::WA_DeleteOnClose);
    auto* browser = new ManualBrowser;
    browser->setAccessibleName("Manual");
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(24);
    browser->setSource(QUrl("qrc:/" + page));
    QToolButton* back = makeIconButton("previous", "Back");
    QToolButton* forward = makeIconButton("next", "Forward");
    back->setEnabled(false);
    forward->setEnabled(false);
    QObject::connect(back, &QToolButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(forward, &QToolButton::clicked, browser, &QTextBrowser::forward);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(browser, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);

    QVBoxLayout* column = makeColumn(window);
    QHBoxLayout* bar = addBar(column, BarSide::Above);
    bar->addWidget(back);
    bar->addWidget(forward);
    bar->addStretch();
    column->addWidget(browser, 1);
    window->resize(manualWidth, 680);
    window->show();
}

} // namespace lw::app
