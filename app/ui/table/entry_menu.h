#pragma once

#include "app/document/document.h"
#include "core/project/entries.h"
#include "core/table/table.h"

#include <QMenu>

namespace lw::app {

/// Add, Duplicate, Rename, Recolour and Remove, for the biomes, goods or the like along a table's side.
class EntryMenu final : public QMenu {
    Q_OBJECT

public:
    EntryMenu(Document& document, QWidget* parent);

    /// Without an entry, only Add is offered.
    void setSubject(EntryKind kind, const std::optional<TableHeading>& entry);
    /// Remove then takes all of these, if they are several.
    void setSelection(const std::vector<TableHeading>& entries);
    void add() { addNew(false); }
    void rename();

signals:
    void added(const std::string& id);

private:
    /// Asks until `makeEdits` gives edits that the document takes. `own` is an id that may be kept.
    std::optional<std::string> askName(const QString& verb, const EntryName& start, const std::string& own,
                                       const std::function<Result<Edits>(const EntryName&)>& makeEdits);
    void addNew(bool duplicate);
    void addSeveral();
    void recolour();
    void removeChosen();

    Document& document_;
    EntryKind kind_ = EntryKind::Biome;
    std::optional<TableHeading> entry_;
    std::vector<TableHeading> selection_;
    QAction* add_;
    QAction* addSeveral_;
    QAction* duplicate_;
    QAction* rename_;
    QAction* recolour_;
    QAction* remove_;
};

} // namespace lw::app
