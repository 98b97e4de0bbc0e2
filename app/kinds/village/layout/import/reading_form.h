#pragma once

#include "app/kinds/village/layout/import/village_draft.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QFormLayout;
class QScrollArea;

namespace lw::app {

/// Adds rows to a form for how a draft's file is read: its encoding, level and layers, where it has a choice.
class ReadingForm final : public QObject {
public:
    /// `read` reads the file again, and says whether it could.
    ReadingForm(const VillageDraft& draft, QFormLayout& form,
                std::function<bool(const io::TileGridOptions&)> read);

private:
    void addEncoding();
    void addLevel();
    void showLayers();
    void readTickedLayers();

    const VillageDraft& draft_;
    QFormLayout& form_;
    std::function<bool(const io::TileGridOptions&)> read_;
    QScrollArea* layers_;
    std::vector<QCheckBox*> ticks_;
};

} // namespace lw::app
