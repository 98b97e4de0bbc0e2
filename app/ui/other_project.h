#pragma once

#include "core/project/project.h"

#include <QString>

class QWidget;

namespace lw::app {

inline constexpr const char* projectFilter = "Landwright projects (*.landwright *.json);;All files (*)";

/// One to compare the open project with.
struct OtherProject {
    QString name;
    Project project;
};

/// Nothing if cancelled or, after saying why, if the file can't be read.
std::optional<OtherProject> askForOtherProject(QWidget* parent, const QString& title);

} // namespace lw::app
