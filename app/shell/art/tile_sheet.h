#pragma once

#include "app/shell/art/art_draft.h"

#include <QTableWidget>

#include <span>

namespace lw::app {

/// A tileset's tiles as they lie in its picture, which is how an artist knows them.
class TileSheet final : public QTableWidget {
public:
    explicit TileSheet(const std::function<void(int id)>& picked);

    /// Each has a cell. Selects the chosen one, if it is among them, without calling back.
    void offer(std::span<const ArtOffer> tiles, const std::optional<io::TileChoice>& chosen);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();
};

} // namespace lw::app
