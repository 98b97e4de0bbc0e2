#include "app/ui/annotate/annotation_strip.h"

#include "app/map_art/annotation_painter.h"
#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"

#include <QAction>
#include <QButtonGroup>
#include <QStyle>

namespace lw::app {
namespace {

constexpr int stripMargin = 8;
/// The others' ids are one more than their types.
constexpr int selectingTool = 0;

} // namespace

AnnotationStrip::AnnotationStrip(QAction& toggle, QWidget* canvas)
    : QWidget(canvas), toggle_(toggle), opener_(new QToolButton), tools_(new QButtonGroup(this)),
      inks_(new QButtonGroup(this)), delete_(makeIconButton("trash", "Delete annotation")),
      hint_(makeParagraph({})), rows_(makeRow(nullptr, 4)), panel_(buildTools()) {
    setProperty("role", "card");
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    opener_->setDefaultAction(&toggle);
    opener_->setAccessibleName(toggle.iconText());
    opener_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QVBoxLayout* column = makeColumn(this, 0, {1, 1, 1, 1});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(opener_);
    column->addWidget(panel_);
    connect(tools_, &QButtonGroup::idClicked, this, &AnnotationStrip::toolChosen);
    connect(inks_, &QButtonGroup::idClicked, this, &AnnotationStrip::inkChosen);
    connect(delete_, &QToolButton::clicked, this, &AnnotationStrip::deleteRequested);
    place();
}

QWidget* AnnotationStrip::buildTools() {
    QHBoxLayout* toolRow = makeRow(nullptr, 1);
    QHBoxLayout* inkRow = makeRow(nullptr, 1);
    const auto add = [](QBoxLayout& row, QButtonGroup& group, QToolButton* button) {
        button->setCheckable(true);
        group.addButton(button, static_cast<int>(group.buttons().size()));
        row.addWidget(button);
    };
    const auto addLast = [](QBoxLayout& row, QToolButton* button) {
        row.addStretch();
        row.addSpacing(3);
        row.addWidget(makeRule(Qt::Vertical));
        row.addSpacing(3);
        row.addWidget(button);
    };
    for (const QString name : {"Select", "Label", "Arrow", "Area"}) {
        QToolButton* button = makeIconButton(name.toLower(), name + " tool");
        button->setText(name);
        add(*toolRow, *tools_, button);
    }
    addLast(*toolRow, delete_);
    for (const std::string& id : inkIds()) {
        auto* button = new QToolButton;
        button->setIcon(swatchIcon(inkColor(static_cast<Annotation::Ink>(inks_->buttons().size()))));
        button->setAccessibleName("Draw in " + qt(id));
        button->setToolTip(button->accessibleName());
        button->setProperty("role", "ink");
        add(*inkRow, *inks_, button);
    }
    QToolButton* done = makeIconButton("close", "Stop annotating");
    connect(done, &QToolButton::clicked, &toggle_, &QAction::trigger);
    addLast(*inkRow, done);
    rows_->addLayout(toolRow);
    rows_->addLayout(inkRow);
    tools_->button(selectingTool + 1)->setChecked(true);
    inks_->button(0)->setChecked(true);

    auto* panel = new QWidget;
    QVBoxLayout* column = makeColumn(panel, 2, {4, 4, 4, 4});
    hint_->setAccessibleName("Annotation hint");
    hint_->setIndent(4);
    column->addWidget(hint_);
    column->addLayout(rows_);
    return panel;
}

std::optional<Annotation::Type> AnnotationStrip::tool() const {
    const int id = tools_->checkedId();
    return id == selectingTool ? std::nullopt : std::optional(static_cast<Annotation::Type>(id - 1));
}

Annotation::Ink AnnotationStrip::ink() const {
    return static_cast<Annotation::Ink>(inks_->checkedId());
}

void AnnotationStrip::showSelected(const std::optional<Annotation>& annotation) {
    if (annotation) {
        inks_->button(static_cast<int>(annotation->ink))->setChecked(true);
    } else if (delete_->hasFocus()) {
        parentWidget()->setFocus();
    }
    delete_->setEnabled(annotation.has_value());
}

void AnnotationStrip::setHint(const QString& text, bool isRemark) {
    if (text == hint_->text()) {
        return;
    }
    hint_->setText(text);
    hint_->setProperty("role", isRemark ? "remark" : "muted");
    style()->unpolish(hint_);
    style()->polish(hint_);
    place();
}

int AnnotationStrip::place() {
    const bool open = toggle_.isChecked();
    opener_->setVisible(!open);
    panel_->setVisible(open);
    QSize wanted = opener_->sizeHint();
    int toolsHeight = 0;
    if (open) {
        const int room = parentWidget()->width() - 2 * stripMargin;
        for (const auto& [names, direction] :
             {std::pair{Qt::ToolButtonTextBesideIcon, QBoxLayout::LeftToRight},
              {Qt::ToolButtonIconOnly, QBoxLayout::LeftToRight},
              {Qt::ToolButtonIconOnly, QBoxLayout::TopToBottom}}) {
            rows_->setDirection(direction);
            for (int id = selectingTool + 1; tools_->button(id) != nullptr; ++id) {
                static_cast<QToolButton*>(tools_->button(id))->setToolButtonStyle(names);
            }
            panel_->layout()->activate();
            wanted.setWidth(panel_->layout()->minimumSize().width());
            if (wanted.width() <= room) {
                break;
            }
        }
        wanted.setHeight(panel_->heightForWidth(wanted.width()));
        // With one line of hint, so that the map keeps still when a longer one comes.
        toolsHeight = rows_->sizeHint().height() + hint_->fontMetrics().height() + 12 + stripMargin;
    }
    wanted += QSize(2, 2);
    setGeometry({QPoint(open ? std::max((parentWidget()->width() - wanted.width()) / 2, 0) : stripMargin,
                        parentWidget()->height() - stripMargin - wanted.height()),
                 wanted});
    return toolsHeight;
}

} // namespace lw::app
