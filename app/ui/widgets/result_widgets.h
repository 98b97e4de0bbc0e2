#pragma once

#include "app/document/workspace.h"
#include "app/ui/widgets/basics.h"
#include "core/project/checks.h"

#include <QLineEdit>

class QProgressBar;
class QPushButton;
class QTableWidget;
class QTableWidgetItem;

// What the pages of the Survey view share.
namespace lw::app {

MapSource currentSource(const Workspace& workspace);

/// Whether two projects differ in nothing but their checks and bookmarks.
bool sameRules(const Project& a, const Project& b);

QPushButton* makeTextButton(const QString& text);
QLineEdit* makeTextField(const QString& accessibleName, const QString& placeholder = {});
void fillWithMetrics(QComboBox& box, const std::vector<MetricInfo>& metrics, std::size_t current);

/// A read-only list with columns, whose rows are chosen whole.
QTableWidget* makeRowTable(const QString& accessibleName, const QStringList& columns, int stretchedColumn);
QTableWidgetItem& setCellText(QTableWidget& table, int row, int column, const QString& text);

/// The problem with its column, as a sentence; empty if there is none.
QString problemText(const Diagnostics& problems);

/// The seeds that the pages look at.
class SeedRangeField final : public QLineEdit {
    Q_OBJECT

public:
    explicit SeedRangeField(ErrorLabel& error);

    const SeedRange& range() const { return range_; }
    void setRange(SeedRange range);

signals:
    void rangeChanged();

private:
    SeedRange range_{1, 100'000};
};

/// A job's progress and rate, with a button that cancels or resumes it.
class JobStatus final : public QWidget {
    Q_OBJECT

public:
    enum class State { Running, Paused, Done };

    /// `job` completes the controls' accessible names, as in "Cancel search".
    explicit JobStatus(const QString& job);

    void showProgress(State state, std::uint64_t done, std::uint64_t total, double mapsPerSecond = 0);
    void showFailed();

signals:
    void cancelled();
    void resumed();

private:
    QString job_;
    State state_ = State::Done;
    QLabel* text_;
    QProgressBar* bar_;
    QPushButton* button_;
};

} // namespace lw::app
