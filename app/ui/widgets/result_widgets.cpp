#include "app/ui/widgets/result_widgets.h"

#include "app/paint/qt_values.h"

#include <QComboBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>
#include <nlohmann/json.hpp>

namespace lw::app {

MapSource currentSource(const Workspace& workspace) {
    return {workspace.kind().id(), workspace.kind().variants()[workspace.variant()].id};
}

bool sameRules(const Project& a, const Project& b) {
    const Edits blank{Edit::setJson(JsonPath("checks"), nullptr),
                      Edit::setJson(JsonPath("bookmarks"), nullptr)};
    return a.game() == b.game() && (a == b || a.with(blank) == b.with(blank));
}

QPushButton* makeTextButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    return button;
}

QLineEdit* makeTextField(const QString& accessibleName, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    return field;
}

void fillWithMetrics(QComboBox& box, const std::vector<MetricInfo>& metrics, std::size_t current) {
    std::vector<ComboItem> items;
    items.reserve(metrics.size());
    for (const MetricInfo& metric : metrics) {
        items.push_back({qt(metric.name)});
    }
    fillComboBox(box, items, current);
    for (int i = 0; i < box.count(); ++i) {
        box.setItemData(i, html(qt(metrics[i].id + ": " + metrics[i].description)), Qt::ToolTipRole);
    }
}

QTableWidget* makeRowTable(const QString& accessibleName, const QStringList& columns, int stretchedColumn) {
    auto* table = new QTableWidget(0, static_cast<int>(columns.size()));
    table->setAccessibleName(accessibleName);
    table->setHorizontalHeaderLabels(columns);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(22);
    table->verticalHeader()->setDefaultSectionSize(23);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(stretchedColumn, QHeaderView::Stretch);
    return table;
}

QTableWidgetItem& setCellText(QTableWidget& table, int row, int column, const QString& text) {
    if (table.item(row, column) == nullptr) {
        table.setItem(row, column, new QTableWidgetItem);
    }
    QTableWidgetItem& item = *table.item(row, column);
    item.setText(text);
    item.setToolTip(text.isEmpty() ? text : html(text));
    return item;
}

QString problemText(const Diagnostics& problems) {
    if (problems.empty()) {
        return {};
    }
    // A list of every valid name would swamp the panel, whose menus offer them anyway.
    const QString text = qt(Diagnostics{problems.front()});
    const QString shown = text.size() > 200 ? text.section(" Valid: ", 0, 0) : text;
    return shown.left(1).toUpper() + shown.mid(1);
}

SeedRangeField::SeedRangeField(ErrorLabel& error) {
    setAccessibleName("Seeds to survey");
    setToolTip("FIRST..LAST, both included, or a list such as 5,17,90..99");
    setText(qt(range_.text()));
    setFixedWidth(150);
    connect(this, &QLineEdit::editingFinished, this, [this, &error] {
        if (!isModified()) {
            return;
        }
        const auto typed = SeedRange::parse(text().toStdString());
        error.setError(problemText(problemsOf(typed)));
        setRange(typed.value_or(range_));
    });
}

void SeedRangeField::setRange(SeedRange range) {
    const SeedRange old = std::exchange(range_, std::move(range));
    setText(qt(range_.text()));
    setModified(false);
    if (range_ != old) {
        emit rangeChanged();
    }
}

JobStatus::JobStatus(const QString& job)
    : job_(job), text_(makeLabel({}, LabelRole::Muted)), bar_(new QProgressBar),
      button_(makeTextButton("Cancel")) {
    bar_->setAccessibleName("Progress of the " + job);
    bar_->setTextVisible(false);
    bar_->setRange(0, 1000);
    bar_->setFixedSize(70, 6);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow(this, 8);
    row->addWidget(text_, 1);
    row->addWidget(bar_);
    row->addWidget(button_);
    setMinimumHeight(28);
    showProgress(State::Done, 0, 0);
    connect(button_, &QPushButton::clicked, this, [this] {
        if (state_ == State::Running) {
            emit cancelled();
        } else {
            emit resumed();
        }
    });
}

void JobStatus::showFailed() {
    showProgress(State::Done, 0, 0);
    text_->setText("Failed");
}

void JobStatus::showProgress(State state, std::uint64_t done, std::uint64_t total, double mapsPerSecond) {
    state_ = state;
    QString text = qt(groupedDigits(done) + (done < total ? " of " + groupedDigits(total) : "") + " maps");
    const double minutesLeft =
        mapsPerSecond > 0 && done < total ? static_cast<double>(total - done) / mapsPerSecond / 60 : 0;
    if (state == State::Running && minutesLeft >= 1 && minutesLeft < 1000) {
        text += QString(", %1 min left").arg(qRound(minutesLeft));
    } else if (mapsPerSecond >= 1) {
        text += qt(", " + groupedDigits(std::llround(mapsPerSecond)) + " a second");
    }
    text_->setText(total > 0 ? text : QString());
    bar_->setValue(qRound(1000 * Share{done, total}.value()));
    bar_->setVisible(state != State::Done);
    button_->setText(state == State::Running ? "Cancel" : "Resume");
    button_->setAccessibleName(button_->text() + ' ' + job_);
    button_->setVisible(state != State::Done);
}

} // namespace lw::app
