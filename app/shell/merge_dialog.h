#pragma once

#include "core/balance/merge.h"

#include <QString>

class QWidget;

namespace lw::app {

struct MergeWording {
    /// A sentence on how the two sides came about.
    QString occasion;
    /// The heads of their columns.
    QString ours;
    QString theirs;
};

/// Merges, and asks about any values that both sides changed. Nothing if the designer puts that off.
std::optional<Project> mergeOrAsk(QWidget* parent, const Divergence& sides, const MergeWording& wording);

} // namespace lw::app
