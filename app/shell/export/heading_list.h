#pragma once

#include "core/table/table.h"

#include <QWidget>

class QCheckBox;
class QListWidget;

namespace lw::app {

/// A table's rows or columns, to tick, reorder and rename.
class HeadingList final : public QWidget {
    Q_OBJECT

public:
    /// "Rows" or "Columns".
    explicit HeadingList(const QString& name);

    /// `first` can only be renamed, and `extras` start unticked. Emits nothing.
    void offer(const std::optional<TableHeading>& first, const std::vector<TableHeading>& headings,
               const std::vector<TableHeading>& extras);
    /// As a TableShape takes them; nothing if none is ticked.
    std::optional<std::vector<std::string>> chosen() const;

signals:
    void changed();

private:
    void moveCurrent(int by);
    void tickAll(bool ticked);
    void announce();

    QCheckBox* all_;
    QListWidget* list_;
    /// The ids of those that the table shows unasked, in its order.
    std::vector<std::string> usual_;
};

} // namespace lw::app
