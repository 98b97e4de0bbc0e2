#pragma once

#include "app/document/document.h"
#include "core/balance/timeline/timeline.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;
class QToolButton;

namespace lw::app {

class Segments;

/// The order on show, with when each building is finished. Changing it makes it the project's own.
class BuildOrderList final : public QWidget {
    Q_OBJECT

public:
    explicit BuildOrderList(Document& document);

    /// Nothing if one is to be found.
    std::optional<timeline::BuildOrder> chosenOrder() const;
    void showTimeline(const village::Rules& rules, const timeline::Timeline& timeline);

signals:
    void choiceChanged();

private:
    /// As listed. The buildings are found by id, since the project may have changed since.
    timeline::BuildOrder listedOrder() const;
    void keep(const QString& description);
    void add(const village::Building& building);
    void move(int by);
    void fillAddMenu();
    void showButtons();

    Document& document_;
    bool wantsFound_ = false;
    Segments* source_;
    QLabel* hint_;
    QListWidget* list_;
    QMenu* addMenu_;
    std::array<QToolButton*, 3> itemButtons_{};
};

} // namespace lw::app
