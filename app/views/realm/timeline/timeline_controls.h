#pragma once

#include "app/document/workspace.h"
#include "core/balance/timeline/timeline.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace lw::app {

class BuildOrderList;
class ErrorLabel;

/// What the timeline is asked. Only the starting stock and the build order are part of the project.
class TimelineControls final : public QWidget {
    Q_OBJECT

public:
    explicit TimelineControls(Workspace& workspace);

    /// Follows the project, and gives the question for it. A project without goods has none.
    Result<timeline::Question> refresh();
    std::size_t biome() const;
    Seed seed() const { return seed_; }
    BuildOrderList& order() const { return *order_; }

    /// An empty target, or one that the project can't have, is left as it is.
    void ask(const std::string& target, const std::string& biome, std::optional<Seed> seed);

signals:
    void changed();

private:
    /// From "100 swords + 50 bread", or a condition.
    Result<timeline::StockTarget> targetIn(const QString& text) const;
    Result<std::vector<village::Ingredient>> amountsIn(const QString& text) const;
    void takeTarget();
    void takeStock();
    void takeSeed();

    Workspace& workspace_;
    QString target_;
    std::string biome_;
    Seed seed_ = 1;
    QLineEdit* targetField_;
    ErrorLabel* targetError_;
    QComboBox* biomes_;
    QLineEdit* seedField_;
    ErrorLabel* seedError_;
    QLineEdit* stockField_;
    QLabel* stockHint_;
    ErrorLabel* stockError_;
    BuildOrderList* order_;
};

} // namespace lw::app
