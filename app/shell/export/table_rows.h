#pragma once

#include "app/document/workspace.h"
#include "app/shell/export/form_rows.h"
#include "app/ui/export/figure_host.h"
#include "core/io/sheets/table_shape.h"

namespace lw::app {

class HeadingList;

/// The choice of a table, those on screen first, and of what it shows.
class TableRows final : public FormRows {
public:
    TableRows(QFormLayout& form, const Workspace& workspace, const std::vector<ShownFigure>& shown);

    void update(ExportSubject subject);
    /// Whether one of the project's tables is chosen. Others come only as they are on screen.
    bool hasOwnTable() const { return whole_.has_value(); }
    /// Only if hasOwnTable().
    Result<Table> table() const;
    Result<Figure> figure(const FigureStyle& style) const;

private:
    struct Offered {
        QString name;
        /// Empty for one that isn't the project's.
        std::string id;
        std::function<Result<Figure>(const FigureStyle&)> make;
    };

    std::string idOfShown(const ShownFigure& figure) const;
    void load(const std::string& id);
    Result<io::TableShape> shape() const;

    const Workspace& workspace_;
    std::vector<Offered> offered_;
    /// The id of `whole_`; empty if there is none.
    std::string loaded_;
    std::optional<Table> whole_;
    QComboBox* choice_;
    HeadingList* rows_;
    HeadingList* columns_;
    QWidget* lists_;
    QCheckBox* blank_;
    QCheckBox* skipBlank_;
    QComboBox* names_;
    QComboBox* decimals_;
    QCheckBox* transposed_;
};

} // namespace lw::app
