#include "app/views/balance/options_page.h"

#include "app/charts/chart_view.h"
#include "app/paint/qt_values.h"
#include "app/publish/option_pictures.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/option_menu.h"
#include "app/ui/widgets/result_widgets.h"
#include "app/ui/widgets/work_status.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"
#include "core/table/stored_cells.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableWidget>

namespace lw::app {
namespace {

/// The value, and how it differs from the main project's.
void showOptionValue(QTableWidgetItem& item, const ComparedGroup& group, const CellValue& value,
                     const CellValue& main) {
    const Theme& theme = Theme::current();
    const std::string text = value == CellValue() ? "–" : displayText(value, group.decimals);
    const auto* number = std::get_if<double>(&value);
    const auto* base = std::get_if<double>(&main);
    const bool differs = displayText(value, group.decimals) != displayText(main, group.decimals);
    std::string change;
    if (differs && number != nullptr && base != nullptr && *base != 0) {
        const double percent = 100 * (*number - *base) / std::abs(*base);
        change = (percent > 0 ? "  (+" : "  (−") +
                 fixedNumber(std::abs(percent), std::abs(percent) < 9.95 ? 1 : 0) + "%)";
        item.setBackground(withAlpha(percent > 0 ? theme.above : theme.below,
                                     30 + qRound(2 * std::min(40.0, std::abs(percent)))));
    }
    item.setText(qt(text + change));
    item.setTextAlignment(Qt::AlignCenter);
    if (text == "fails") {
        item.setForeground(theme.error);
    }
}

} // namespace

OptionsPage::OptionsPage(Workspace& workspace)
    : workspace_(workspace), contents_(new QStackedWidget),
      rank_(new NumberField("Rank of the plans", realm::rankRange, 1)),
      table_(makeRowTable("Options side by side", {"Figure"}, 0)), chart_(new ChartView),
      error_(new ErrorLabel), status_(new WorkStatus("comparison")) {
    rank_->setFixedWidth(44);
    QHBoxLayout* tools = makeRow();
    tools->addWidget(makeMenuButton("Add rates", makeChoiceMenu(question_.rates, [this] {
                                        return headingsOf(workspace_.project().village().buildings);
                                    })));
    tools->addWidget(makeMenuButton("Add map metrics", makeChoiceMenu(question_.metrics, [this] {
                                        return headingsOf(
                                            workspace_.project().kind(village::kindId).value()->metrics());
                                    })));
    tools->addStretch();
    tools->addWidget(makeLabel("Rank"));
    tools->addWidget(rank_);
    QHBoxLayout* footer = makeRow();
    footer->addWidget(makeParagraph("Select a row to chart it. * rests on assumed values."), 1);
    footer->addWidget(status_);
    auto* left = new QWidget;
    QVBoxLayout* column = makeColumn(left, 6, {12, 8, 6, 4});
    column->addLayout(tools);
    column->addWidget(error_);
    column->addWidget(table_, 1);
    column->addLayout(footer);
    QSplitter* splitter = makeSplitter("balance-options", Qt::Vertical);
    splitter->addWidget(left);
    splitter->addWidget(chart_);
    splitter->setSizes({6000, 4000});
    contents_->addWidget(buildInvitation());
    contents_->addWidget(splitter);
    makeColumn(this)->addWidget(contents_);

    connect(&workspace.document(), &Document::projectChanged, this, &LivePanel::invalidate);
    connect(rank_, &NumberField::refused, error_, &ErrorLabel::setError);
    connect(rank_, &NumberField::entered, this, [this](double rank) {
        question_.rank = qRound(rank);
        invalidate();
    });
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (const QTableWidgetItem* item = table_->item(row, 0);
            item != nullptr && item->data(Qt::UserRole) != "checks") {
            charted_ = item->data(Qt::UserRole).toString().toStdString();
            showChart();
        }
    });
    connect(status_, &WorkStatus::moreAsked, this, &OptionsPage::compare);
    connect(&background_, &Background::failed, this, [this] { status_->showEnded(); });
    connect(status_, &WorkStatus::cancelled, this, [this] {
        background_.abandon();
        status_->showEnded("Resume");
    });
}

QWidget* OptionsPage::buildInvitation() {
    auto* invitation = new QWidget;
    QLabel* words =
        makeParagraph("An option is a named set of changes, kept beside the main project. Make one, change "
                      "some values, and come back here to see the two side by side.",
                      LabelRole::Body);
    words->setAlignment(Qt::AlignCenter);
    words->setContentsMargins(40, 0, 40, 0);
    QPushButton* button = makeTextButton("New Option…");
    connect(button, &QPushButton::clicked, new OptionMenu(workspace_.document(), this), &OptionMenu::add);
    QVBoxLayout* column = makeColumn(invitation, 12);
    column->addStretch();
    column->addWidget(words);
    column->addWidget(button, 0, Qt::AlignCenter);
    column->addStretch();
    return invitation;
}

QMenu* OptionsPage::makeChoiceMenu(std::vector<std::string>& chosen,
                                   const std::function<std::vector<TableHeading>()>& choices) {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &chosen, choices] {
        menu->clear();
        for (const TableHeading& choice : choices()) {
            QAction* action =
                menu->addAction(qt(choice.label).replace('&', "&&"), this, [this, &chosen, id = choice.id] {
                    if (std::erase(chosen, id) == 0) {
                        chosen.push_back(id);
                        charted_ = (&chosen == &question_.rates ? "rate." : "metric.") + id;
                    }
                    invalidate();
                });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(chosen, choice.id) > 0);
        }
    });
    return menu;
}

bool OptionsPage::showFigure(const FigureRequest& request) {
    const auto* choice = request.as<OptionsChoice>();
    if (choice != nullptr) {
        if (choice->rank > 0) {
            question_ = {.rank = choice->rank, .rates = choice->rates, .metrics = choice->metrics};
            charted_ = choice->chart;
        }
        emit wanted();
        invalidate();
    }
    return choice != nullptr;
}

void OptionsPage::refresh() {
    const Project& whole = workspace_.document().wholeProject();
    const bool any = !optionsOf(whole).empty();
    contents_->setCurrentIndex(any ? 1 : 0);
    rank_->setValue(question_.rank);
    // What has been removed from the project has left the menus too.
    std::erase_if(question_.rates, [&](const std::string& id) {
        return findById(workspace_.project().village().buildings, id) == nullptr;
    });
    std::erase_if(question_.metrics, [&](const std::string& id) {
        return findById(workspace_.project().kind(village::kindId).value()->metrics(), id) == nullptr;
    });
    if (any && (asked_ != std::pair(whole, question_) || asked_->first.game() != whole.game())) {
        asked_ = {whole, question_};
        compare();
    }
}

void OptionsPage::compare() {
    comparison_.reset();
    error_->setError({});
    table_->setEnabled(false);
    chart_->setStale(true);
    status_->showRunning(0);
    background_.start([this, asked = *asked_](const std::stop_token& stop, const Background::Post& post) {
        const auto progress = [&](double share) { post([this, share] { status_->showRunning(share); }); };
        post([this, compared = compareOptions(asked.first, asked.second, stop, progress)] {
            status_->showEnded();
            if (!compared) {
                error_->setError(qt(compared.error()));
                return;
            }
            comparison_ = *compared;
            showTable();
            showChart();
        });
    });
}

void OptionsPage::showTable() {
    const QSignalBlocker quiet(table_);
    QStringList headings{"Figure"};
    for (const Option& option : comparison_->options) {
        headings += qt(option.name);
    }
    table_->setRowCount(0);
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    const auto addRow = [this](const ComparedGroup& group, const std::string& label) {
        table_->insertRow(table_->rowCount());
        QTableWidgetItem& item = setCellText(*table_, table_->rowCount() - 1, 0, qt(label));
        item.setData(Qt::UserRole, qt(group.id));
        return &item;
    };
    QFont bold = table_->font();
    bold.setWeight(QFont::DemiBold);
    for (const ComparedGroup& group : comparison_->groups) {
        addRow(group, group.title + (group.assumed ? " *" : ""))->setFont(bold);
        table_->setSpan(table_->rowCount() - 1, 0, 1, table_->columnCount());
        for (std::size_t row = 0; row < group.rows.size(); ++row) {
            addRow(group, "    " + group.rows[row].label);
            for (int column = 1; column < table_->columnCount(); ++column) {
                showOptionValue(setCellText(*table_, table_->rowCount() - 1, column, {}), group,
                                group.values[row][column - 1], group.values[row].front());
                table_->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignCenter);
            }
        }
    }
    table_->horizontalHeader()->setMinimumSectionSize(84);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->setEnabled(true);
}

void OptionsPage::showChart() {
    if (comparison_) {
        charted_ =
            findById(comparison_->groups, charted_) != nullptr ? charted_ : comparison_->groups.front().id;
        chart_->setSpec(optionsChart(*comparison_, *findById(comparison_->groups, charted_)));
        chart_->setStale(false);
    }
}

std::vector<ShownFigure> OptionsPage::shownFigures() const {
    if (!comparison_ || contents_->currentIndex() == 0) {
        return {};
    }
    return {{ExportSubject::Chart, headingOf(chart_->spec()).title,
             std::bind_front(optionsPicture, asked_->second, *comparison_,
                             *findById(comparison_->groups, charted_))},
            {ExportSubject::Table, "Options side by side",
             std::bind_front(optionsTablePicture, asked_->second, *comparison_)}};
}

} // namespace lw::app
