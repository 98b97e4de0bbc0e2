#pragma once

#include "app/views/view.h"

class QStackedWidget;

namespace lw::app {

class AssumptionsPanel;
class ChartPanel;
class ComparisonPanel;
class ConditionsBar;
class FindingsPanel;
class Segments;
class TablesPane;

/// The tables and their findings, beside the charts that they drive and the pages that explain and tune them.
class BalanceView final : public View {
public:
    explicit BalanceView(Workspace& workspace, QWidget* parent = nullptr);

    bool isHomeOf(const FigureRequest& request) const override;

protected:
    void refresh() override;

private:
    void addPage(const QString& name, QWidget* page);
    void showPage(QWidget* page);
    /// The pages of the villages' economy, and the bar under them.
    QWidget* makeEconomySide();
    void followKind();

    Workspace& workspace_;
    TablesPane* tables_;
    FindingsPanel* findings_;
    std::array<ChartPanel*, 2> charts_;
    ConditionsBar* conditions_;
    AssumptionsPanel* assumptions_;
    /// The charts of villages, and those that any other kind offers.
    QStackedWidget* chartPages_;
    std::array<ComparisonPanel*, 2> comparisons_{};
    Segments* pageTabs_;
    QStringList pageNames_;
    QStackedWidget* pages_;
    std::string shownKind_;
};

} // namespace lw::app
