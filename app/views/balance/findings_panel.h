#pragma once

#include "app/document/document.h"
#include "app/ui/background.h"
#include "core/balance/findings.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace lw::app {

class ErrorLabel;
class NumberField;

/// The project's findings, live. Each leads to its cell, and can be accepted with a note.
class FindingsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Document& document, QWidget* parent = nullptr);

    /// For a world, only the general findings are listed, and the panel hides while there are none.
    enum class Scope { Villages, General };

    void setScope(Scope scope) { scope_ = scope; }
    void refresh();

signals:
    void picked(const lw::JsonPath& path);

private:
    void showFindings();
    /// Those that take the planner, which works in the background once editing pauses.
    void findWorth();
    const Finding* chosen() const;
    void showChoice();
    void toggleAcceptance();
    void setSpreadLimit(double limit);

    Document& document_;
    Scope scope_ = Scope::Villages;
    std::vector<Finding> findings_;
    /// Those that need no planner, and what they are being found for.
    std::vector<Finding> plain_;
    std::optional<std::pair<Project, Scope>> listed_;
    QLabel* summary_;
    QLabel* limitLabel_;
    NumberField* limit_;
    QPushButton* accept_;
    ErrorLabel* error_;
    QListWidget* list_;
    /// The project that `worth_` is, or will be, about.
    std::optional<Project> studied_;
    std::vector<Finding> worth_;
    QTimer pause_;
    Background listing_;
    Background background_;
};

} // namespace lw::app
