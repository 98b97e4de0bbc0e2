#pragma once

class QString;

namespace lw::app {

/// Whether it is one of Qt's remarks on a bare environment, or on window features that a platform lacks.
bool isAboutPlatform(const QString& message);

/// Whether there is a screen to open a window on.
bool hasDisplay();

/// Makes the application object that is created next draw into memory instead of onto a screen.
void useOffscreenPlatform();

/// Text and charts need an application object even without a window. This makes one, if there is none.
void ensureHeadlessApplication();

} // namespace lw::app
