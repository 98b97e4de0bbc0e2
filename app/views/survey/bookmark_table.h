#pragma once

#include "app/ui/background.h"
#include "app/ui/widgets/result_widgets.h"
#include "core/project/bookmarks.h"

#include <map>

namespace lw::app {

/// Keeps a table with a row for each bookmark: its note, whether its map has changed, and its metrics.
class BookmarkTable final : public QObject {
public:
    static constexpr int noteColumn = 2;

    /// `shown` is called whenever the rows have been filled.
    BookmarkTable(Workspace& workspace, std::function<void()> shown, QObject* parent);

    QTableWidget& widget() const { return *table_; }
    /// Shows what is known at once, and measures the maps in the background.
    void refresh();

    /// The bookmarks' positions in the project, in the order of the rows.
    const std::vector<std::size_t>& order() const { return order_; }
    std::optional<std::size_t> current() const;
    void setCurrent(std::size_t bookmark);
    bool hasChanged(std::size_t bookmark) const;

private:
    struct Measured {
        /// What it was measured with.
        std::shared_ptr<const MapKind> kind;
        std::vector<double> metrics;
        std::string fingerprint;
        std::optional<std::string> known;
    };
    using Key = std::tuple<std::string, std::string, Seed>;
    struct MetricColumn {
        std::string kind;
        /// Among that kind's metrics.
        std::size_t position = 0;
    };

    static Key keyOf(const Bookmark& bookmark);
    const Measured* measured(std::size_t bookmark) const;
    std::optional<double> metric(std::size_t bookmark, int column) const;
    void measure();
    void chooseColumns();
    void sortRows();
    void fill();

    Workspace& workspace_;
    std::function<void()> shown_;
    QTableWidget* table_;
    std::map<Key, Measured> measured_;
    QStringList headings_;
    std::vector<MetricColumn> metricColumns_;
    std::vector<std::size_t> order_;
    Background background_;
};

} // namespace lw::app
