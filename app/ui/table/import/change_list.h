#pragma once

#include "core/project/project.h"

#include <QTableWidget>

namespace lw::app {

/// Lines of text under headings, to be read and not edited.
class ChangeList final : public QTableWidget {
public:
    ChangeList(const QString& accessibleName, const QStringList& headings);

    void setLines(const std::vector<QStringList>& lines);
    /// Each value's cell, what it is and what it would be.
    void showChanges(const Project& from, const Project& to);
};

} // namespace lw::app
