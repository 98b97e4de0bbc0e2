#include "app/views/survey/condition_builder.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/number_field.h"
#include "core/base/ids.h"
#include "core/expression/tokens.h"

#include <QComboBox>
#include <QPushButton>
#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr std::array<std::string_view, 6> comparisonSpellings{">=", ">", "==", "!=", "<", "<="};
constexpr std::array comparisonSigns{"≥", ">", "=", "≠", "<", "≤"};

} // namespace

ConditionBuilder::ConditionBuilder(const Workspace& workspace)
    : workspace_(workspace), rows_(new QWidget), add_(makeTextButton("Add condition")),
      field_(makeTextField("Condition as text", "or type one, with and, or, not, + − * /")),
      error_(new ErrorLabel) {
    makeColumn(rows_, 3);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addWidget(rows_);
    column->addWidget(add_, 0, Qt::AlignLeft);
    column->addWidget(field_);
    column->addWidget(error_);

    connect(add_, &QPushButton::clicked, this, [this] {
        const MetricInfo& metric = metrics_[(condition_.terms.size() + 1) % metrics_.size()];
        setTerm(condition_.terms.size(), metric.id + " > 0", Rows::Rebuild);
    });
    connect(field_, &QLineEdit::editingFinished, this,
            [this] { setText(field_->text().toStdString(), Rows::Rebuild); });
}

void ConditionBuilder::followKind() {
    std::vector<MetricInfo> metrics = workspace_.kind().metrics();
    if (idsOf(metrics) != idsOf(metrics_)) {
        metrics_ = std::move(metrics);
        // The text stays even if it names a metric that is gone, so that it can be mended, or an undo can.
        const auto parsed = trim(text_).empty() ? Condition() : Condition::parse(text_, workspace_.kind());
        condition_ = parsed.value_or(Condition());
        error_->setError(problemText(problemsOf(parsed)));
        buildRows();
    }
}

void ConditionBuilder::showPassed(const std::vector<std::uint64_t>& passed, std::uint64_t scanned) {
    for (std::size_t term = 0; term < std::min(passed.size(), passed_.size()); ++term) {
        passed_[term]->setText(qt(fmt::format("Passed by {} ({})", groupedDigits(passed[term]),
                                              percentText(Share{passed[term], scanned}.value()))));
    }
}

void ConditionBuilder::setText(const std::string& text, Rows rows) {
    const auto parsed = trim(text).empty() ? Condition() : Condition::parse(text, workspace_.kind());
    error_->setError(problemText(problemsOf(parsed)));
    if (!parsed) {
        field_->setCursorPosition(qt(parsed.error().front().place).section(' ', -1).toInt() - 1);
        return;
    }
    if (field_->text() != qt(text)) {
        field_->setText(qt(text));
    }
    if (std::exchange(text_, text) == text) {
        return;
    }
    const std::size_t termsBefore = std::exchange(condition_, *parsed).terms.size();
    if (rows == Rows::Rebuild || termsBefore != condition_.terms.size()) {
        buildRows();
    }
    emit changed();
}

void ConditionBuilder::setTerm(std::size_t index, const std::string& text, Rows rows) {
    std::vector<std::string> terms;
    for (const Formula& term : condition_.terms) {
        const bool bareOr = term.program.back().code == Instruction::Code::Or && condition_.terms.size() == 1;
        terms.push_back(bareOr ? '(' + term.text + ')' : term.text);
    }
    terms.resize(std::max(terms.size(), index + 1));
    terms[index] = text;
    std::erase(terms, "");
    setText(join(terms, " and "), rows);
}

void ConditionBuilder::buildRows() {
    for (QWidget* old : rows_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        // One of them may be in the middle of a click.
        old->hide();
        old->deleteLater();
    }
    passed_.clear();
    QWidget* previous = add_->previousInFocusChain();
    for (std::size_t index = 0; index < condition_.terms.size(); ++index) {
        auto* line = new QWidget(rows_);
        QHBoxLayout* row = makeRow(line, 4);
        if (!addComparison(*row, index)) {
            row->addWidget(makeParagraph(qt(condition_.terms[index].text), LabelRole::Body), 1);
        }
        QToolButton* remove = makeIconButton("close", QString("Remove condition %1").arg(index + 1));
        row->addWidget(remove);
        connect(remove, &QToolButton::clicked, this, [this, index] { setTerm(index, "", Rows::Rebuild); });
        rows_->layout()->addWidget(line);
        rows_->layout()->addWidget(passed_.emplace_back(makeLabel({}, LabelRole::Muted)));
        passed_.back()->setContentsMargins(2, 0, 0, 8);
        for (QWidget* control : line->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (control->focusPolicy() != Qt::NoFocus) {
                setTabOrder(std::exchange(previous, control), control);
            }
        }
    }
    rows_->setVisible(!passed_.empty());
}

bool ConditionBuilder::addComparison(QHBoxLayout& row, std::size_t index) {
    const std::vector<Token> tokens = tokenise(condition_.terms[index].text);
    if (tokens.size() != 4 || tokens[0].kind != Token::Kind::Word || tokens[2].kind != Token::Kind::Number) {
        return false;
    }
    const auto* spelling = std::ranges::find(comparisonSpellings, tokens[1].text);
    if (spelling == comparisonSpellings.end()) {
        return false;
    }
    const QString suffix = QString(" of condition %1").arg(index + 1);
    QComboBox* metric = makeComboBox("Metric" + suffix);
    fillWithMetrics(*metric, metrics_, indexOfId(metrics_, tokens[0].text, "metric").value());
    QComboBox* comparison = makeComboBox("Comparison" + suffix);
    std::vector<ComboItem> signs(comparisonSigns.size());
    std::ranges::transform(comparisonSigns, signs.begin(), [](const char* sign) { return ComboItem{sign}; });
    fillComboBox(*comparison, signs, spelling - comparisonSpellings.begin());
    comparison->setFixedWidth(50);
    auto* number = new NumberField("Number" + suffix, {-1e12, 1e12}, 1);
    number->setValue(parseNumber(tokens[2].text).value());
    row.addWidget(metric, 1);
    row.addWidget(comparison);
    row.addWidget(number);

    const auto store = [=, this] {
        setTerm(index,
                fmt::format("{} {} {}", metrics_[metric->currentIndex()].id,
                            comparisonSpellings[comparison->currentIndex()], exactNumber(number->value())),
                Rows::Keep);
    };
    connect(metric, &QComboBox::currentIndexChanged, this, store);
    connect(comparison, &QComboBox::currentIndexChanged, this, store);
    connect(number, &NumberField::refused, error_, &ErrorLabel::setError);
    connect(number, &NumberField::entered, this, [=](double value) {
        number->setValue(value);
        store();
    });
    return true;
}

} // namespace lw::app
