#pragma once

#include <QStringList>

class QWidget;

namespace lw::test {

/// Each visible part of the window that is cut off, squeezed below its text or covered by a neighbour.
QStringList clippedIn(const QWidget& window);

/// Each visible control that a screen reader has no name for.
QStringList unnamedIn(const QWidget& window);

} // namespace lw::test
