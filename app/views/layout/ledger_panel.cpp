#include "app/views/layout/ledger_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/views/layout/value_list.h"
#include "core/base/text.h"
#include "core/economy/ledger.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QPushButton>
#include <fmt/format.h>

namespace lw::app {
namespace {

QString flowText(double perHour) {
    return perHour < 0.05 ? "–" : qt(fixedNumber(perHour, perHour < 1000 ? 1 : 0));
}

ValueList::Row ledgerRow(const village::Rules& rules, const economy::LedgerLine& line) {
    const QString name = qt(rules.goods[line.good].name);
    const bool lacking = line.shortfall >= 0.05;
    const QString tip =
        !lacking        ? QString()
        : line.optional ? "With %1 more an hour, every building that %2 boosts would be boosted all the time."
                        : "With %1 more an hour, the buildings that need %2 would work all the time.";
    return {{name + (line.assumed ? "*" : ""), flowText(line.made), flowText(line.used),
             flowText(line.made - line.used), flowText(line.shortfall)},
            lacking ? tip.arg(flowText(line.shortfall), name) : tip,
            lacking};
}

} // namespace

LedgerPanel::LedgerPanel(QWidget* parent)
    : QWidget(parent), flagged_(makeParagraph({}, LabelRole::Error)),
      removeIdle_(new QPushButton("Remove idle buildings")),
      lines_(new ValueList("Ledger", {"An hour", "Made", "Used", "Left", "Short"})),
      note_(makeParagraph({})) {
    QVBoxLayout* column = makeColumn(this, 4, {14, 10, 10, 8});
    column->addWidget(makeLabel("Ledger", LabelRole::Heading));
    column->addWidget(flagged_);
    column->addWidget(removeIdle_, 0, Qt::AlignLeft);
    column->addWidget(lines_, 1);
    column->addWidget(note_);
    removeIdle_->setAccessibleName(removeIdle_->text());
    connect(removeIdle_, &QPushButton::clicked, this, &LedgerPanel::removeIdleRequested);
}

void LedgerPanel::showVillage(const village::Rules& rules, const Map& map,
                              const economy::Modifiers& modifiers) {
    QStringList problems;
    for (const Marker& building : village::buildingsOn(map)) {
        if (!building.problem.empty()) {
            problems += qt(fmt::format("{} at {}, {} {}", building.label, building.tile.x, building.tile.y,
                                       building.problem));
        }
    }
    flagged_->setText(problems.size() == 1
                          ? "Idle: the " + problems.front() + '.'
                          : QString("%1 buildings break a rule and stand idle. Point here to list them.")
                                .arg(problems.size()));
    flagged_->setToolTip(html(problems.mid(0, 20).join('\n')));
    flagged_->setVisible(!problems.isEmpty());
    removeIdle_->setVisible(!problems.isEmpty());

    std::vector<ValueList::Row> rows;
    bool anyAssumed = false;
    for (const economy::LedgerLine& line : economy::ledgerOf(rules, map, modifiers)) {
        rows.push_back(ledgerRow(rules, line));
        anyAssumed |= line.assumed;
    }
    lines_->setRows(rows);
    QStringList notes;
    if (rows.empty() || anyAssumed) {
        notes += rows.empty() ? "Nothing is being made yet." : "* Base rate assumed.";
    }
    if (modifiers != economy::Modifiers()) {
        notes += "With the Balance view's modifiers.";
    }
    note_->setText(notes.join(' '));
    note_->setVisible(!notes.isEmpty());
}

} // namespace lw::app
