#include "app/views/realm/timeline/timeline_controls.h"

#include "app/paint/qt_values.h"
#include "app/ui/table/decimal_mark.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/views/realm/timeline/build_order_list.h"
#include "core/base/ids.h"
#include "core/io/sheets/cell_reader.h"
#include "core/project/founding.h"
#include "core/table/stored_cells.h"

#include <QComboBox>

namespace lw::app {
namespace {

/// The last building's product is mostly the end of a long chain.
QString firstTarget(const village::Rules& rules) {
    village::GoodIndex good = 0;
    for (const village::Building& building : rules.buildings) {
        good = building.product().value_or(good);
    }
    return qt("100 " + rules.goods[good].id);
}

} // namespace

TimelineControls::TimelineControls(Workspace& workspace)
    : workspace_(workspace), targetField_(makeTextField("Target")), targetError_(new ErrorLabel),
      biomes_(makeComboBox("Biome of the timeline")), seedField_(makeTextField("Seed of the timeline")),
      seedError_(new ErrorLabel), stockField_(makeTextField("Starting stock")),
      stockHint_(makeParagraph("Assumed: enough to begin with any building.")), stockError_(new ErrorLabel),
      order_(new BuildOrderList(workspace.document())) {
    targetField_->setToolTip("Amounts of goods joined by +, or a condition on the stock");
    seedField_->setFixedWidth(56);
    QHBoxLayout* place = makeRow();
    place->addWidget(biomes_, 1);
    place->addWidget(makeLabel("Seed"));
    place->addWidget(seedField_);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addWidget(makeLabel("How long until a new village has", LabelRole::Heading));
    column->addWidget(targetField_);
    column->addWidget(targetError_);
    column->addLayout(place);
    column->addWidget(seedError_);
    column->addSpacing(4);
    column->addWidget(makeLabel("Starting stock", LabelRole::Heading));
    column->addWidget(stockField_);
    column->addWidget(stockHint_);
    column->addWidget(stockError_);
    column->addSpacing(4);
    column->addWidget(order_, 1);
    setFocusProxy(targetField_);

    connect(targetField_, &QLineEdit::editingFinished, this, &TimelineControls::takeTarget);
    connect(stockField_, &QLineEdit::editingFinished, this, &TimelineControls::takeStock);
    connect(seedField_, &QLineEdit::editingFinished, this, &TimelineControls::takeSeed);
    connect(biomes_, &QComboBox::activated, this,
            [this](int index) { ask({}, workspace_.project().village().biomes[index].id, std::nullopt); });
    connect(order_, &BuildOrderList::choiceChanged, this, &TimelineControls::changed);
}

Result<timeline::Question> TimelineControls::refresh() {
    const village::Rules& rules = workspace_.project().village();
    const Founding founding = foundingOf(workspace_.project());
    if (!targetIn(target_)) {
        target_ = firstTarget(rules);
    }
    std::vector<std::string> amounts;
    for (village::GoodIndex good = 0; good < rules.goods.size(); ++good) {
        if (founding.stock[good] > 0) {
            amounts.push_back(exactNumber(founding.stock[good]) + ' ' + rules.goods[good].id);
        }
    }
    // Text that has been refused stays until it is mended.
    for (const auto& [field, text] :
         {std::pair{targetField_, target_},
          {seedField_, QString::number(seed_)},
          {stockField_, qt(io::withUnmistakableNumbers(join(amounts, " + "), village::costRange))}}) {
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    stockHint_->setVisible(founding.stockAssumed);
    std::vector<ComboItem> items;
    std::ranges::transform(rules.biomes, std::back_inserter(items), [](const village::Biome& each) {
        return ComboItem{qt(each.shortName), qt(each.color)};
    });
    fillComboBox(*biomes_, items, biome());
    return targetIn(target_).map([&](const timeline::StockTarget& target) {
        return timeline::Question{target, founding.stock, order_->chosenOrder(),
                                  workspace_.conditions().modifiers};
    });
}

std::size_t TimelineControls::biome() const {
    return indexOfId(workspace_.project().village().biomes, biome_, "biome").value_or(0);
}

void TimelineControls::ask(const std::string& target, const std::string& biome, std::optional<Seed> seed) {
    target_ = targetIn(qt(target)) ? qt(target) : target_;
    biome_ = biome.empty() ? biome_ : biome;
    seed_ = seed.value_or(seed_);
    emit changed();
}

Result<std::vector<village::Ingredient>> TimelineControls::amountsIn(const QString& text) const {
    const std::vector<village::Good>& goods = workspace_.project().village().goods;
    const Table table{.choices = headingsOf(goods)};
    return io::CellReader(table, {localDecimalMark(), io::NumberStyle::Evidence::Locale})
        .read({.format = {CellType::Amounts, village::costRange}}, text.toStdString())
        .map([&](const std::optional<CellValue>& value) {
            std::vector<village::Ingredient> amounts;
            for (const std::string& term : split(displayText(value.value_or(CellValue())), '+')) {
                if (const std::vector<std::string> words = split(trim(term), ' '); words.size() == 2) {
                    amounts.push_back({*indexOfId(goods, words.back(), "good"), *parseNumber(words.front())});
                }
            }
            return amounts;
        });
}

Result<timeline::StockTarget> TimelineControls::targetIn(const QString& text) const {
    const village::Rules& rules = workspace_.project().village();
    if (text.contains('>') || text.contains('<')) {
        return timeline::StockTarget::parse(text.toStdString(), rules);
    }
    return amountsIn(text).and_then([&](const auto& amounts) -> Result<timeline::StockTarget> {
        std::vector<std::string> terms;
        std::ranges::transform(amounts, std::back_inserter(terms), [&](const village::Ingredient& wanted) {
            return rules.goods[wanted.good].id + " >= " + shortNumber(wanted.amount, 6);
        });
        if (terms.empty()) {
            return fail("", "Type an amount and a good, such as " + firstTarget(rules).toStdString());
        }
        return timeline::StockTarget::parse(join(terms, " and "), rules);
    });
}

void TimelineControls::takeTarget() {
    const auto target = targetIn(targetField_->text());
    targetError_->setError(problemText(problemsOf(target)));
    if (target && targetField_->isModified()) {
        targetField_->setModified(false);
        ask(targetField_->text().toStdString(), {}, std::nullopt);
    }
}

void TimelineControls::takeStock() {
    if (!stockField_->isModified()) {
        return;
    }
    stockError_->setResult(amountsIn(stockField_->text()).and_then([this](const auto& amounts) {
        std::vector<double> stock(workspace_.project().village().goods.size());
        for (const village::Ingredient& held : amounts) {
            stock[held.good] = held.amount;
        }
        stockField_->setModified(false);
        return workspace_.document().apply("Change the starting stock",
                                           stockEdits(workspace_.project(), stock));
    }));
}

void TimelineControls::takeSeed() {
    seedError_->setResult(parseSeed(seedField_->text().trimmed().toStdString()).map([this](Seed typed) {
        seedField_->setModified(false);
        ask({}, {}, typed);
    }));
}

} // namespace lw::app
