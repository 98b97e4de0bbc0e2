#pragma once

#include "app/document/document.h"
#include "core/project/findings.h"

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

    void refresh();

signals:
    void picked(const lw::JsonPath& path);

private:
    const Finding* chosen() const;
    void showChoice();
    void toggleAcceptance();
    void setSpreadLimit(double limit);

    Document& document_;
    std::vector<Finding> findings_;
    QLabel* summary_;
    NumberField* limit_;
    QPushButton* accept_;
    ErrorLabel* error_;
    QListWidget* list_;
};

} // namespace lw::app
