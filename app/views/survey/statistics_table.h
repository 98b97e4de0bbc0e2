#pragma once

#include "app/charts/survey_charts.h"

class QTableWidget;

namespace lw::app {

struct StatisticsRow {
    QString name;
    SurveyedVariant surveyed;
};

QTableWidget* makeStatisticsTable();

/// A value that differs from the one that it is compared with has an arrow, and that one in its tooltip.
void fillStatisticsTable(QTableWidget& table, const QString& corner, const std::vector<StatisticsRow>& rows,
                         int current, const QString& beforeName);

} // namespace lw::app
