#pragma once

#include "app/publish/map_request.h"
#include "app/shell/export/form_rows.h"
#include "app/ui/export/figure_host.h"
#include "app/ui/widgets/basics.h"

class QLineEdit;

namespace lw::app {

/// The choices for figures of maps.
class MapRows final : public FormRows {
public:
    /// `shown` is the map on screen, and its area the selection.
    MapRows(QFormLayout& form, const Project& project, MapRequest shown);

    /// Shows the rows that apply, which for charts and tables is none.
    void update(ExportSubject subject, bool exactSize);
    MapRequest request() const;

private:
    MapRequest shown_;
    int suitedTileSize_ = defaultTileSize(Sheet::None);
    ExportSubject subject_ = ExportSubject::Map;
    std::array<NumberField*, 4> area_{};
    NumberField* seedCount_;
    QLineEdit* seedList_;
    NumberField* columns_;
    NumberField* tileSize_;
    Segments* style_;
    /// The ids of the overlay's choices after the first, which is none.
    std::vector<std::string> overlayIds_;
    QComboBox* overlay_;
    QCheckBox* legend_;
    QCheckBox* coordinates_;
    std::array<QCheckBox*, lookFlags.size()> looks_{};
    std::vector<QWidget*> commonRows_;
    std::vector<QWidget*> areaRows_;
    /// Only for a map that has any.
    QCheckBox* annotations_ = nullptr;
    QWidget* annotationsRow_ = nullptr;
    /// Only for a generated map that a layout has painted on.
    std::string paintedLayout_;
    QCheckBox* paint_ = nullptr;
    std::vector<QWidget*> paintRows_;
    QWidget* seedsRow_;
    QWidget* seedListRow_;
    ErrorLabel* seedError_;
    QWidget* seedErrorRow_;
    QWidget* columnsRow_;
    QWidget* tileRow_;
};

} // namespace lw::app
