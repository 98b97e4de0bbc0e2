#include "app/views/balance/findings_panel.h"

#include "app/paint/qt_values.h"
#include "app/ui/appearance.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "core/base/ids.h"
#include "core/planner/study.h"
#include "core/planner/worth/strength.h"

#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lw::app {
namespace {

/// Leaves out a finding that the list's edge would cut through, unless it is the only one in sight.
class WholeFindings final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.rect.top() <= 0 ||
            option.rect.bottom() <= static_cast<const QListWidget*>(parent())->viewport()->height() + 1) {
            QStyledItemDelegate::paint(painter, option, index);
        }
    }
};

} // namespace

FindingsPanel::FindingsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), summary_(makeLabel({}, LabelRole::Muted)),
      limitLabel_(makeLabel("Spread limit")),
      limit_(new NumberField("Spread limit", village::spreadLimitRange, 0.5)), accept_(new QPushButton),
      error_(new ErrorLabel), list_(new QListWidget) {
    limit_->setToolTip("The most that a good's best rate may be of its worst");
    list_->setAccessibleName("Findings");
    list_->setProperty("role", "findings");
    list_->setIconSize({16, 16});
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(62);
    list_->setItemDelegate(new WholeFindings(list_));
    // Scrolling moves the pixels that are there, and so would move the gap.
    connect(list_->verticalScrollBar(), &QScrollBar::valueChanged, list_->viewport(),
            qOverload<>(&QWidget::update));
    QHBoxLayout* bar = makeRow(nullptr, 8);
    bar->addWidget(makeLabel("Findings", LabelRole::Heading));
    bar->addWidget(summary_, 1);
    bar->addWidget(limitLabel_);
    bar->addWidget(limit_);
    bar->addWidget(accept_);
    QVBoxLayout* column = makeColumn(this, 3, {12, 6, 6, 4});
    column->addLayout(bar);
    column->addWidget(error_);
    column->addWidget(list_, 1);

    pause_.setParent(this);
    pause_.setSingleShot(true);
    pause_.setInterval(400);
    connect(&pause_, &QTimer::timeout, this, &FindingsPanel::findWorth);

    const auto pick = [this] {
        if (const Finding* finding = chosen()) {
            emit picked(JsonPath(finding->path));
        }
    };
    connect(list_, &QListWidget::itemClicked, this, pick);
    connect(list_, &QListWidget::itemActivated, this, pick);
    connect(list_, &QListWidget::currentRowChanged, this, &FindingsPanel::showChoice);
    connect(accept_, &QPushButton::clicked, this, &FindingsPanel::toggleAcceptance);
    connect(limit_, &NumberField::entered, this, &FindingsPanel::setSpreadLimit);
    connect(limit_, &NumberField::refused, error_, &ErrorLabel::setError);
}

void FindingsPanel::findWorth() {
    background_.start([this, project = *studied_](const std::stop_token& stop, const Background::Post& post) {
        // Strength is quick, so its findings don't wait for the study's.
        for (const bool ofStrength : {true, false}) {
            post([this, ofStrength,
                  found = ofStrength ? planner::strengthFindings(project, stop)
                                     : planner::worthFindings(project, {.stop = stop})] {
                std::erase_if(worth_, [&](const Finding& old) {
                    return (old.key.rule == planner::strengthRule) == ofStrength;
                });
                worth_.insert(ofStrength ? worth_.begin() : worth_.end(), found.begin(), found.end());
                showFindings();
            });
        }
    });
}

void FindingsPanel::refresh() {
    const Project& project = document_.project();
    const bool villages = scope_ == Scope::Villages;
    setVisible(villages || !plain_.empty());
    limitLabel_->setVisible(villages);
    limit_->setVisible(villages);
    limit_->setValue(project.village().balance.spreadLimit);
    if (listed_ && listed_->first.game() != project.game()) {
        listed_.reset();
    }
    if (villages && studied_ && studied_->game() != project.game()) {
        studied_.reset();
    }
    if (villages && std::exchange(studied_, project) != project) {
        background_.abandon();
        pause_.start();
    }
    if (const std::pair source{project, scope_}; std::exchange(listed_, source) != source) {
        listing_.start(
            [this, project, villages](const std::stop_token& /*stop*/, const Background::Post& post) {
                post([this, found = villages ? findings(project) : generalFindings(project)] {
                    plain_ = found;
                    showFindings();
                });
            });
    }
}

void FindingsPanel::showFindings() {
    const Project& project = document_.project();
    const bool villages = scope_ == Scope::Villages;
    std::vector<Finding> found = plain_;
    for (const Finding& old : worth_) {
        // Made again, so that an acceptance shows at once.
        if (villages && findById(project.village().biomes, old.key.biome) != nullptr) {
            found.push_back(makeFinding(project.village(), old.key, old.path, old.message, old.severity));
        }
    }
    std::ranges::stable_sort(found, {}, &Finding::accepted);
    setVisible(villages || !found.empty());
    if (found != findings_) {
        list_->clear();
        findings_ = std::move(found);
        for (const Finding& finding : findings_) {
            constexpr std::array prefixes{"Note: ", "", "Error: "};
            const std::string text =
                finding.accepted ? "Accepted: " + finding.message + ". " + finding.note
                                 : prefixes[static_cast<std::size_t>(finding.severity)] + finding.message;
            new QListWidgetItem(themedIcon(finding.accepted ? "accepted" : "warning"), qt(text), list_);
        }
    }
    const auto accepted = std::ranges::count_if(findings_, &Finding::accepted);
    summary_->setText(QString("%1 open, %2 accepted").arg(std::ssize(findings_) - accepted).arg(accepted));
    showChoice();
}

const Finding* FindingsPanel::chosen() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(findings_) ? &findings_[row] : nullptr;
}

void FindingsPanel::showChoice() {
    const Finding* finding = chosen();
    accept_->setEnabled(finding != nullptr && !finding->isGuard());
    accept_->setText(finding != nullptr && finding->accepted ? "Reopen" : "Accept…");
    accept_->setAccessibleName(accept_->text().remove("…") + " the finding");
}

void FindingsPanel::toggleAcceptance() {
    const Finding finding = *chosen();
    std::optional<std::string> note;
    if (!finding.accepted) {
        bool confirmed = false;
        note = QInputDialog::getText(this, "Accept Finding", "Why is this as it should be?",
                                     QLineEdit::Normal, {}, &confirmed)
                   .toStdString();
        if (!confirmed) {
            return;
        }
    }
    error_->setResult(document_.apply(note ? "Accept a finding" : "Reopen a finding",
                                      {acceptanceEdit(document_.project(), finding.key, note)}));
}

void FindingsPanel::setSpreadLimit(double limit) {
    error_->setResult(
        document_.apply("Change the spread limit", {spreadLimitEdit(document_.project(), limit)}));
}

} // namespace lw::app
