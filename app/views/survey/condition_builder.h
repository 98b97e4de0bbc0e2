#pragma once

#include "app/ui/widgets/result_widgets.h"
#include "core/survey/condition.h"

namespace lw::app {

/// A condition as rows to point and click at, and as text. Each follows the other.
class ConditionBuilder final : public QWidget {
    Q_OBJECT

public:
    explicit ConditionBuilder(const Workspace& workspace);

    /// Takes the kind's metrics anew, and drops a condition that no longer reads.
    void followKind();
    /// Always valid; blank for no condition.
    const std::string& text() const { return text_; }
    const Condition& condition() const { return condition_; }

    /// Shows under each term how many seeds passed it.
    void showPassed(const std::vector<std::uint64_t>& passed, std::uint64_t scanned);

signals:
    void changed();

private:
    enum class Rows { Keep, Rebuild };

    void setText(const std::string& text, Rows rows);
    /// Replaces a term, adds one past the last, or removes it if the text is empty.
    void setTerm(std::size_t index, const std::string& text, Rows rows);
    void buildRows();
    /// False if the term is more than a metric compared with a number.
    bool addComparison(QHBoxLayout& row, std::size_t index);

    const Workspace& workspace_;
    std::vector<MetricInfo> metrics_;
    std::string text_;
    Condition condition_;
    QWidget* rows_;
    std::vector<QLabel*> passed_;
    QPushButton* add_;
    QLineEdit* field_;
    ErrorLabel* error_;
};

} // namespace lw::app
