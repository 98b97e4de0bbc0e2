#pragma once

#include "app/document/workspace.h"
#include "core/project/first_steps.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lw::app {

/// Stands in the place of the views while the project lacks what the chosen one shows, and offers to add it.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    /// It hides `views` while it is shown.
    StartPage(Workspace& workspace, QWidget& views);

    void followView(std::string_view id);
    bool coversView() const { return !isHidden(); }

signals:
    void coverChanged();

private:
    struct Step {
        EntryKind kind;
        QLabel* state;
        QPushButton* add;
    };

    void refresh();
    void askToImport();

    Workspace& workspace_;
    QWidget& views_;
    std::string view_;
    QLabel* title_;
    QLabel* purpose_;
    std::vector<Step> steps_;
};

} // namespace lw::app
