#pragma once

#include "app/document/workspace.h"
#include "app/publish/plan_question.h"

namespace lw::app {

constexpr const char* emptyBasketsMessage =
    "Every basket is empty. Choose Edit baskets, and give one some goods.";

/// The Realm view's question, which follows renames and removals in the project.
class PlanChoices final : public QObject {
    Q_OBJECT

public:
    PlanChoices(Workspace& workspace, QObject* parent);

    const PlanQuestion& question() const { return question_; }
    planner::Request request() const;

    /// `edit` is given the question to change.
    void change(const std::function<void(PlanQuestion&)>& edit);
    /// Unpins one such village, or pins one.
    void setPinned(const PinChoice& pin, bool pinned);

signals:
    /// The question, the project, its baseline or the conditions may have changed.
    void changed();

private:
    void followProject();

    Workspace& workspace_;
    PlanQuestion question_;
    Project known_;
};

} // namespace lw::app
