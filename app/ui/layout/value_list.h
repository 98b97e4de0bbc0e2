#pragma once

#include <QTreeWidget>

namespace lw::app {

/// A compact read-only table: a name, then values.
class ValueList final : public QTreeWidget {
public:
    struct Row {
        QStringList cells;
        QString tip;
        /// Draws the eye to the last cell.
        bool alert = false;
    };

    ValueList(const QString& accessibleName, const QStringList& headings, QWidget* parent = nullptr);

    /// Keeps the scroll position.
    void setRows(const std::vector<Row>& rows);
};

} // namespace lw::app
