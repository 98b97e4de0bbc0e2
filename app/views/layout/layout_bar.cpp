#include "app/views/layout/layout_bar.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/views/layout/import/open_village_button.h"
#include "core/project/layouts.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>

namespace lw::app {

LayoutBar::LayoutBar(LayoutEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), layouts_(makeComboBox("Layout")) {
    QHBoxLayout* row = makeRow(this, 2);
    layouts_->setMaximumWidth(280);
    layouts_->setFixedHeight(28);
    row->addWidget(layouts_, 3);
    const auto addButton = [&](const QString& text, const QString& name, const auto& act) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    needLayout_ = {addButton("Rename", "Rename layout", [this] { rename(); }),
                   addButton("Copy", "Copy layout", [this] { duplicate(); }),
                   addButton("Delete", "Delete layout", [this] {
                       succeeded(this, "The layout can't be deleted.",
                                 editor_.workspace().document().apply(
                                     "Delete Layout", {Edit::remove(layoutPath(*editor_.layout()))}));
                   })};
    QToolButton* walking = addButton("Walking", "What the layout asks of walking", [] {});
    walking->setPopupMode(QToolButton::InstantPopup);
    walking->setMenu(new QMenu(walking));
    addWalkRule(*walking->menu(), "Buildings Must Be Reachable", &WalkRules::reachable);
    addWalkRule(*walking->menu(), "Haul Follows the Walk", &WalkRules::haul);
    row->addStretch(1);
    row->addWidget(new OpenVillageButton(editor));
    connect(layouts_, &QComboBox::currentIndexChanged, this,
            [this](int index) { editor_.choose(index > 0 ? &editor_.rules().layouts[index - 1] : nullptr); });
}

void LayoutBar::addWalkRule(QMenu& menu, const QString& name, bool WalkRules::*rule) {
    QAction* action = menu.addAction(name);
    action->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, action, rule] {
        action->setChecked(editor_.layout() != nullptr && editor_.layout()->walk.*rule);
    });
    connect(action, &QAction::triggered, this, [this, name, rule](bool checked) {
        editor_.edit(name, [&](village::Layout& layout) { layout.walk.*rule = checked; });
    });
}

void LayoutBar::refresh() {
    const village::Rules& rules = editor_.rules();
    std::vector<ComboItem> items{{"New layout"}};
    for (const village::Layout& layout : rules.layouts) {
        items.push_back({qt(layout.name) + (layout.imported ? " (from a file)" : ""),
                         qt(rules.biomes[layout.biome].color)});
    }
    const village::Layout* current = editor_.layout();
    fillComboBox(*layouts_, items, current != nullptr ? current - rules.layouts.data() + 1 : 0);
    for (QWidget* button : needLayout_) {
        button->setEnabled(current != nullptr);
    }
}

void LayoutBar::rename() {
    bool accepted = false;
    const QString name = QInputDialog::getText(this, "Rename Layout", "Name", QLineEdit::Normal,
                                               qt(editor_.layout()->name), &accepted);
    if (accepted) {
        editor_.edit("Rename Layout",
                     [&](village::Layout& layout) { layout.name = name.trimmed().toStdString(); });
    }
}

void LayoutBar::duplicate() {
    village::Layout copy = *editor_.layout();
    const village::Layout fresh = newLayout(editor_.workspace().project(), copy.name, copy.biome, copy.seed);
    copy.id = fresh.id;
    copy.name = fresh.name;
    editor_.store("Copy Layout", copy);
}

} // namespace lw::app
