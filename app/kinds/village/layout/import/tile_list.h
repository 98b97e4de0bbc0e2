#pragma once

#include "app/kinds/village/layout/import/village_draft.h"

#include <QListWidget>

namespace lw::app {

/// A picture of each of a draft's ids with its terrain, in groups. Selecting a heading selects its group.
class TileList final : public QListWidget {
public:
    explicit TileList(const VillageDraft& draft, QWidget* parent = nullptr);

    /// After the draft has been read.
    void rebuild();
    /// After answers have changed.
    void showAnswers();
    /// Positions in the draft's meanings.
    std::vector<std::size_t> chosen() const;
    void choose(std::size_t meaning, bool keepOthers);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeadings();
    void fold(const std::vector<std::size_t>& members);
    /// Shows all of the group that the item is in.
    void unfold(const QListWidgetItem& member);

    const VillageDraft& draft_;
    std::vector<QListWidgetItem*> itemOfMeaning_;
    /// By each heading's item.
    std::map<QListWidgetItem*, std::vector<std::size_t>> groups_;
};

} // namespace lw::app
