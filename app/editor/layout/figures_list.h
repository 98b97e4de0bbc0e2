#pragma once

#include <QTreeWidget>

namespace lw::app {

/// A compact read-only table: a name, then figures.
class FiguresList final : public QTreeWidget {
public:
    struct Row {
        QStringList cells;
        QString tip;
        /// Draws the eye to the last cell.
        bool alert = false;
    };

    FiguresList(const QString& accessibleName, const QStringList& headings, QWidget* parent = nullptr);

    /// Keeps the scroll position.
    void setRows(const std::vector<Row>& rows);
};

} // namespace lw::app
