#pragma once

namespace lw::app {

/// Whether there is a screen to open a window on.
bool hasDisplay();

/// Makes the application object that is created next draw into memory instead of onto a screen.
void useOffscreenPlatform();

/// Text and charts need an application object even without a window. This makes one, if there is none.
void ensureHeadlessApplication();

} // namespace lw::app
