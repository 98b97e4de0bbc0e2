#include "app/shell/option_bar.h"

#include "app/paint/qt_values.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/option_menu.h"
#include "app/ui/widgets/segments.h"
#include "core/balance/diff.h"
#include "core/base/ids.h"

#include <QPushButton>

namespace lw::app {

OptionBar::OptionBar(Document& document)
    : document_(document), tabs_(new Segments("Option", {})), scope_(makeLabel({}, LabelRole::Muted)) {
    auto* compare = new QPushButton("Side by Side");
    compare->setAccessibleName("Compare the options side by side");
    tabs_->allowSqueezing();
    scope_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = addBar(makeColumn(this), BarSide::Above);
    row->addWidget(makeLabel("Option", LabelRole::Heading));
    row->addWidget(tabs_);
    row->addWidget(scope_, 1);
    row->addWidget(compare);
    row->addWidget(makeMenuButton("Options", new OptionMenu(document, this)));
    connect(compare, &QPushButton::clicked, this, &OptionBar::comparisonWanted);
    connect(tabs_, &Segments::chosen, this, &OptionBar::choose);
    connect(&document, &Document::projectChanged, this, &OptionBar::follow);
    hide();
    follow();
}

void OptionBar::follow() {
    const std::vector<Option> options = optionsOf(document_.wholeProject());
    if (std::exchange(options_, options) != options) {
        QStringList names{"Main"};
        for (const Option& option : options) {
            names += fontMetrics().elidedText(qt(option.name), Qt::ElideRight,
                                              560 / std::max(4, static_cast<int>(options.size())));
        }
        tabs_->setLabels(names);
        setVisible(!options.empty());
    }
    const Option* chosen = findById(options_, document_.option());
    tabs_->setCurrent(chosen != nullptr ? static_cast<int>(chosen - options_.data()) + 1 : 0);
    if (chosen == nullptr) {
        scope_->setText("Edits change the main project, and each option that doesn't set the same value.");
        return;
    }
    const auto changes = valueChanges(withoutOptions(document_.wholeProject()), document_.project());
    const auto count = std::ranges::count_if(
        changes, [](const ValueChange& change) { return change.path != JsonPath("format"); });
    scope_->setText(qt("Edits change " + chosen->name + " only. It has " + counted(count, "change") + "."));
}

void OptionBar::choose(int index) {
    if (!succeeded(this, "This option can't be shown.",
                   document_.chooseOption(index == 0 ? "" : options_[index - 1].id))) {
        follow();
    }
}

} // namespace lw::app
