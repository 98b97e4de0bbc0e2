#include "app/kinds/village/layout/ledger_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/layout/value_list.h"
#include "app/ui/widgets/basics.h"
#include "core/base/text.h"
#include "core/economy/ledger.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QPushButton>
#include <fmt/format.h>

namespace lw::app {
namespace {

ValueList::Row ledgerRow(const village::Rules& rules, const economy::LedgerLine& line,
                         const economy::Conditions& conditions) {
    const auto flowText = [&](double perHour) -> QString {
        const double shown = conditions.shown(perHour);
        return perHour < 0.05 ? "–"
                              : qt(shown < 1000 ? conditions.shownText(perHour) : fixedNumber(shown, 0));
    };
    const QString name = qt(rules.goods[line.good].name);
    const QString per = qt(conditions.per());
    const bool lacking = line.shortfall >= 0.05;
    QStringList tips;
    if (lacking) {
        tips += QString(line.optional
                            ? "With %1 more %2, every building that %3 boosts would be boosted all the time."
                            : "With %1 more %2, the buildings that need %3 would work all the time.")
                    .arg(flowText(line.shortfall), per, name);
    }
    if (line.upkeep > 0) {
        tips += QString("Upkeep takes %1 %2.").arg(flowText(line.upkeep), per);
        tips += line.fromOutside ? "No building makes it, so it is paid from outside." : "";
    }
    return {{name + (line.assumed ? "*" : ""), flowText(line.made), flowText(line.used),
             flowText(line.made - line.used), line.fromOutside ? "bill" : flowText(line.shortfall)},
            tips.join(' ').trimmed(),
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
                              const economy::Conditions& conditions) {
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
    for (const economy::LedgerLine& line : economy::ledgerOf(rules, map, conditions.modifiers)) {
        rows.push_back(ledgerRow(rules, line, conditions));
        anyAssumed |= line.assumed;
    }
    const QString per = qt(conditions.per());
    lines_->headerItem()->setText(0, per.first(1).toUpper() + per.mid(1));
    lines_->setRows(rows);
    QStringList notes;
    if (const int workers = economy::workersOn(rules, map); workers > 0) {
        notes += qt("Needs " + counted(workers, "worker") + '.');
    }
    if (rows.empty() || anyAssumed) {
        notes += rows.empty() ? "Nothing is being made yet." : "* Base rate assumed.";
    }
    if (conditions.modifiers != economy::Modifiers()) {
        notes += "With the Balance view's modifiers.";
    }
    note_->setText(notes.join(' '));
    note_->setVisible(!notes.isEmpty());
}

} // namespace lw::app
