#include "app/shell/merge_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "core/base/text.h"

#include <QButtonGroup>
#include <QDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

constexpr int mergeChoiceWidth = 200;
constexpr int mergeProblemsInSight = 3;

/// Such as "Biomes › Fenland › Productivity › Iron".
QString mergedPlaceInWords(const Divergence& sides, const Difference& difference) {
    QStringList parts;
    JsonPath path;
    for (const std::string& key : difference.path.keys()) {
        path = path / key;
        const Json* name = findJson(sides.ours.json(), path / "name");
        name = name != nullptr ? name : findJson(sides.theirs.json(), path / "name");
        const QString words = qt(key).replace('_', ' ');
        if (name != nullptr && name->is_string()) {
            parts += qt(name->get<std::string>());
        } else if (const auto position = parseNumber(key)) {
            parts += qt("No. " + shortNumber(*position + 1));
        } else if (path != village::rulesPath()) {
            parts += words.left(1).toUpper() + words.mid(1);
        }
    }
    if (difference.kind == Difference::Kind::Order) {
        parts += "Order";
    }
    return parts.join(" › ");
}

class MergeDialog final : public QDialog {
public:
    MergeDialog(QWidget* parent, const Divergence& sides, Merge merge, MergeWording wording)
        : QDialog(parent), sides_(sides), wording_(std::move(wording)), merge_(std::move(merge)),
          grid_(new QGridLayout), status_(makeLabel({}, LabelRole::Muted)), error_(new ErrorLabel),
          accept_(new QPushButton("Merge")) {
        setWindowTitle("Merge Changes");
        auto* rows = new QWidget;
        makeColumn(rows, 0, {20, 12, 20, 12})->addLayout(grid_);
        static_cast<QVBoxLayout*>(rows->layout())->addStretch();
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setWidget(rows);
        addHeadings();
        addRows(true);

        QVBoxLayout* column = makeColumn(this);
        QVBoxLayout* top = makeColumn(nullptr, 4, {20, 16, 20, 12});
        top->addWidget(makeParagraph(wording_.occasion, LabelRole::Heading));
        top->addWidget(makeParagraph(advice(), LabelRole::Body));
        top->addWidget(error_);
        column->addLayout(top);
        column->addWidget(makeRule());
        column->addWidget(scroll, 1);
        addButtons(*addBar(column, BarSide::Below));
        refresh();
        resize(QSize(860, std::clamp(220 + 42 * grid_->rowCount(), 320, 560))
                   .boundedTo(parent->window()->size() - QSize(40, 40)));
    }

    const Project& merged() const { return *merge_.project; }

private:
    QString advice() const {
        const auto conflicts = std::ssize(merge_.conflicts());
        const auto others = std::ssize(merge_.differences) - conflicts;
        if (conflicts == 0) {
            return "Each side is sound, but together they aren't a valid project. Choose which change gives "
                   "way.";
        }
        return qt((sides_.base ? "Both changed " : "The two sides differ in ") + counted(conflicts, "value") +
                  ". Choose which to keep." +
                  (others > 0 ? " The rest (" + counted(others, "change") + ") is merged for you." : ""));
    }

    void addHeadings() {
        grid_->setHorizontalSpacing(12);
        grid_->setVerticalSpacing(8);
        grid_->setColumnStretch(0, 1);
        grid_->addWidget(makeLabel("Value", LabelRole::Heading), 0, 0);
        if (sides_.base) {
            grid_->addWidget(makeLabel("Was", LabelRole::Heading), 0, 1);
        }
        for (const Side side : {Side::Ours, Side::Theirs}) {
            auto* all = new QPushButton("All");
            all->setAccessibleName("All: " + nameOf(side));
            all->setToolTip("Choose everything in this column");
            all->setAutoDefault(false);
            QHBoxLayout* head = makeRow();
            head->addWidget(elided(nameOf(side), LabelRole::Heading), 1);
            head->addWidget(all);
            grid_->addLayout(head, 0, 2 + static_cast<int>(side));
            connect(all, &QPushButton::clicked, this, [this, side] {
                for (const auto& [index, group] : groups_) {
                    group->button(static_cast<int>(side))->setChecked(true);
                }
                refresh();
            });
        }
    }

    void addButtons(QHBoxLayout& bar) {
        auto* later = new QPushButton("Not Now");
        later->setAccessibleName(later->text());
        later->setAutoDefault(false);
        accept_->setAccessibleName(accept_->text());
        accept_->setDefault(true);
        bar.setContentsMargins(20, 10, 20, 10);
        bar.addWidget(status_, 1);
        bar.addWidget(later);
        bar.addWidget(accept_);
        connect(later, &QPushButton::clicked, this, &QDialog::reject);
        connect(accept_, &QPushButton::clicked, this, &QDialog::accept);
    }

    void addRows(bool conflicts) {
        for (std::size_t index = 0; index < merge_.differences.size(); ++index) {
            if (merge_.differences[index].isConflict() == conflicts && !groups_.contains(index)) {
                addRow(index);
            }
        }
    }

    void addRow(std::size_t index) {
        const Difference& difference = merge_.differences[index];
        const int row = grid_->rowCount();
        const QString place = mergedPlaceInWords(sides_, difference);
        QLabel* label = makeParagraph(place, LabelRole::Body);
        label->setToolTip(html(qt(difference.path.text())));
        grid_->addWidget(label, row, 0);
        if (sides_.base) {
            grid_->addWidget(elided(qt(valueInWords(difference, difference.base)), LabelRole::Muted), row, 1);
        }
        QButtonGroup* group = groups_[index] = new QButtonGroup(this);
        for (const Side side : {Side::Ours, Side::Theirs}) {
            const QString value =
                qt(valueInWords(difference, side == Side::Ours ? difference.ours : difference.theirs));
            auto* choice = new QRadioButton(
                fontMetrics().elidedText(value, Qt::ElideRight, mergeChoiceWidth - 44).replace('&', "&&"));
            choice->setProperty("role", "choice");
            choice->setFixedWidth(mergeChoiceWidth);
            choice->setAccessibleName(QString("%1, %2: %3").arg(place, nameOf(side), value));
            choice->setToolTip(html(value));
            choice->setChecked(difference.changedBy == side);
            group->addButton(choice, static_cast<int>(side));
            grid_->addWidget(choice, row, 2 + static_cast<int>(side));
        }
        connect(group, &QButtonGroup::idClicked, this, &MergeDialog::refresh);
    }

    void refresh() {
        MergeChoices choices;
        for (const auto& [index, group] : groups_) {
            if (group->checkedId() >= 0) {
                choices.sides[index] = static_cast<Side>(group->checkedId());
            }
        }
        merge_ = mergeProjects(sides_, choices);
        const auto open = std::ssize(groups_) - std::ssize(choices.sides);
        Diagnostics problems = open == 0 ? problemsOf(merge_.project) : Diagnostics();
        if (!problems.empty()) {
            // The way out may be to give up a change that only one side made.
            addRows(false);
        }
        problems.resize(std::min<std::size_t>(problems.size(), mergeProblemsInSight));
        for (Diagnostic& problem : problems) {
            problem.message = problem.message.substr(0, problem.message.find(" Valid:"));
        }
        error_->setError(qt(problems));
        accept_->setEnabled(open == 0 && merge_.project);
        status_->setText(open > 0 ? QString("%1 left to choose").arg(open) : QString());
    }

    const QString& nameOf(Side side) const { return side == Side::Ours ? wording_.ours : wording_.theirs; }

    QLabel* elided(const QString& text, LabelRole role) const {
        QLabel* label =
            makeLabel(fontMetrics().elidedText(text, Qt::ElideRight, mergeChoiceWidth - 70), role);
        label->setToolTip(html(text));
        return label;
    }

    const Divergence& sides_;
    MergeWording wording_;
    Merge merge_;
    /// By position among the differences.
    std::map<std::size_t, QButtonGroup*> groups_;
    QGridLayout* grid_;
    QLabel* status_;
    ErrorLabel* error_;
    QPushButton* accept_;
};

} // namespace

std::optional<Project> mergeOrAsk(QWidget* parent, const Divergence& sides, const MergeWording& wording) {
    Merge merge = mergeProjects(sides);
    if (merge.isClean()) {
        return *merge.project;
    }
    MergeDialog dialog(parent, sides, std::move(merge), wording);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.merged()) : std::nullopt;
}

} // namespace lw::app
