#pragma once

#include "app/charts/survey_charts.h"

class QTableWidget;

namespace lw::app {

struct StatisticsRow {
    QString name;
    SurveyedVariant surveyed;
};

QTableWidget* makeStatisticsTable();

/// A value that differs from the saved project's has an arrow, and the saved one in its tooltip.
void fillStatisticsTable(QTableWidget& table, const QString& corner, const std::vector<StatisticsRow>& rows,
                         int current);

} // namespace lw::app
