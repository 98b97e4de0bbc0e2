#include "app/ui/table/import/preview_grid.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lw::app {
namespace {

constexpr int previewPadding = 7;
constexpr int widestPreviewText = 230;

class PreviewDelegate final : public QStyledItemDelegate {
public:
    PreviewDelegate(const PreviewModel& model, QObject* parent)
        : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& given,
               const QModelIndex& index) const override {
        using enum PreviewLook::State;
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const Theme& theme = Theme::current();
        const PreviewLook look = model_.lookAt(index);
        const QColor hue = look.state == Problem    ? theme.error
                           : look.state >= Doubtful ? theme.warning
                           : look.state >= Changed  ? theme.accent
                                                    : theme.muted;
        painter->save();
        painter->fillRect(option.rect, mix(theme.surface, hue,
                                           look.state >= Open      ? 0.2
                                           : look.state >= Changed ? 0.12
                                                                   : 0));
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, withAlpha(theme.accent, 45));
        }
        painter->setRenderHint(QPainter::Antialiasing);
        QRect room = option.rect.adjusted(previewPadding, 0, -previewPadding, 0);
        if (!look.tag.isEmpty()) {
            room.setRight(paintTag(*painter, option.rect, look, hue) - 4);
        } else if (look.state >= Changed) {
            const QPoint corner = option.rect.topLeft();
            painter->setPen(Qt::NoPen);
            painter->setBrush(hue);
            painter->drawPolygon(QPolygon({corner, corner + QPoint(6, 0), corner + QPoint(0, 6)}));
        }
        painter->setFont(option.font);
        painter->setPen(look.state == Unused ? mix(theme.muted, theme.surface, 0.15) : theme.text);
        painter->drawText(room, static_cast<int>(option.displayAlignment),
                          option.fontMetrics.elidedText(option.text, Qt::ElideRight, room.width()));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(theme.accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& given, const QModelIndex& index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const PreviewLook look = model_.lookAt(index);
        // A title may run over, as it does in a spreadsheet, without widening its column.
        const int most =
            look.state == PreviewLook::State::Unused && model_.sheet().found ? 120 : widestPreviewText;
        return {std::min(option.fontMetrics.horizontalAdvance(option.text), most) + 2 * previewPadding + 2 +
                    (look.tag.isEmpty() ? 0 : tagWidth(look) + 4),
                24};
    }

private:
    static QFont tagFont() {
        QFont font = QApplication::font();
        font.setPixelSize(11);
        return font;
    }

    static QString tagText(const PreviewLook& look) {
        return QFontMetrics(tagFont()).elidedText(look.tag, Qt::ElideRight, 150);
    }

    static int tagWidth(const PreviewLook& look) {
        return QFontMetrics(tagFont()).horizontalAdvance(tagText(look)) + (look.questions.empty() ? 12 : 22);
    }

    /// Gives the tag's left edge.
    static int paintTag(QPainter& painter, const QRect& cell, const PreviewLook& look, const QColor& hue) {
        const QRectF tag(cell.right() - tagWidth(look) - 2.5, cell.center().y() - 7.5, tagWidth(look), 17);
        painter.setPen(mix(hue, Theme::current().surface, look.needsAttention() ? 0 : 0.5));
        painter.setBrush(Theme::current().surface);
        painter.drawRoundedRect(tag, 5, 5);
        painter.setFont(tagFont());
        painter.setPen(look.state >= PreviewLook::State::Changed ? Theme::current().text : hue);
        painter.drawText(tag.adjusted(6, 0, 0, 0), Qt::AlignVCenter, tagText(look));
        if (!look.questions.empty()) {
            const QPointF tip(tag.right() - 8, tag.center().y() + 2);
            painter.drawPolyline(QPolygonF({tip + QPointF(-3, -3), tip, tip + QPointF(3, -3)}));
        }
        return static_cast<int>(tag.left());
    }

    const PreviewModel& model_;
};

} // namespace

PreviewGrid::PreviewGrid(AnswerChosen answered)
    : model_(new PreviewModel(this)), answered_(std::move(answered)) {
    setAccessibleName("Sheet to import");
    setModel(model_);
    setItemDelegate(new PreviewDelegate(*model_, this));
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setMinimumSectionSize(44);
    horizontalHeader()->setResizeContentsPrecision(300);
    verticalHeader()->setDefaultSectionSize(24);
    connect(this, &QTableView::clicked, this, [this] {
        if (selectedIndexes().size() == 1) {
            offerAnswers();
        }
    });
}

void PreviewGrid::showSheet(const io::SheetPreview& sheet) {
    if (model_->show(sheet)) {
        scrollTo(model_->index(0, 0));
    }
    for (int column = 0; column < model_->columnCount(); ++column) {
        resizeColumnToContents(column);
    }
}

bool PreviewGrid::goToNext() {
    const QModelIndex next =
        model_->nextToAttend(selectionModel()->hasSelection() ? currentIndex() : QModelIndex());
    if (next.isValid()) {
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
        scrollTo(next);
    }
    return next.isValid();
}

QString PreviewGrid::remark() const {
    return currentIndex().isValid() && selectionModel()->hasSelection()
               ? model_->lookAt(currentIndex()).remarks.join(' ')
               : "";
}

void PreviewGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_F2) {
        offerAnswers();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void PreviewGrid::contextMenuEvent(QContextMenuEvent* /*event*/) {
    offerAnswers();
}

void PreviewGrid::offerAnswers() {
    const QModelIndexList selected = selectedIndexes();
    std::vector<io::Question> questions;
    for (const QModelIndex& index : selected) {
        for (const io::Question& question : model_->lookAt(index).questions) {
            if (std::ranges::count(questions, question.key(), &io::Question::key) == 0) {
                questions.push_back(question);
            }
        }
    }
    // The file is the studio's to mend. Until then, a problem's row or column can be left out.
    const bool isProblem = questions.empty() && selected.size() == 1 &&
                           model_->lookAt(selected.front()).state == PreviewLook::State::Problem;
    if (isProblem) {
        questions = model_->namesOf(selected.front());
    }
    if (questions.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isProblem || (selected.size() == 1 && questions.size() > 1)) {
        for (const io::Question& question : questions) {
            const bool across = question.place.row == model_->sheet().source.layout.headingRow;
            const QString side = !isProblem ? "" : across ? "The Column " : "The Row ";
            addAnswerActions(*menu->addMenu(side + qt(question.name).replace('&', "&&")), {question},
                             model_->sheet().table, answered_);
        }
    } else {
        addAnswerActions(*menu, questions, model_->sheet().table, answered_);
    }
    menu->popup(viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft()));
}

} // namespace lw::app
