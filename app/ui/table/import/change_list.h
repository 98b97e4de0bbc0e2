#pragma once

#include <QTableWidget>

namespace lw::app {

/// Lines of text under headings, to be read and not edited.
class ChangeList final : public QTableWidget {
public:
    ChangeList(const QString& accessibleName, const QStringList& headings);

    void setLines(const std::vector<QStringList>& lines);
};

} // namespace lw::app
