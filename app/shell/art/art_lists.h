#pragma once

#include "app/shell/art/art_draft.h"

#include <QTreeWidget>

class QLabel;
class QListWidget;

namespace lw::app {

class TileSheet;

/// Each terrain and building, under its heading, with the art that it has.
class ArtRowList final : public QTreeWidget {
public:
    ArtRowList();

    /// Keeps the current row if it is still there, and otherwise goes to the first without art. Emits
    /// nothing.
    void setRows(std::vector<ArtRow> rows);
    /// Null on a heading.
    const ArtRow* current() const;

private:
    std::vector<ArtRow> rows_;
};

/// What a row can be given: terrains and classes by name, then each tile where its sheet has it.
class ArtPicker final : public QWidget {
public:
    explicit ArtPicker(std::function<void(const io::TileChoice&)> chosen);

    void offer(const ArtRow& row, std::vector<ArtOffer> offers);
    void focus();

private:
    void pick(const io::TileChoice& choice);

    std::function<void(const io::TileChoice&)> chosen_;
    QLabel* heading_;
    QListWidget* named_;
    QLabel* singleHeading_;
    TileSheet* single_;
    std::vector<ArtOffer> offers_;
};

} // namespace lw::app
