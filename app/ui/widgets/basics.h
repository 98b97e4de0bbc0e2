#pragma once

#include "core/base/result.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

class QComboBox;
class QMenu;
class QSplitter;
class QStackedWidget;

// Small widgets in the editor's look. Their styles are in resources/editor.qss.
namespace lw::app {

enum class LabelRole { Body, Heading, Muted, Error, Warning };

/// Always plain text, whatever the text looks like. A line that doesn't fit ends in an ellipsis, and is whole
/// in its tooltip.
QLabel* makeLabel(const QString& text, LabelRole role = LabelRole::Body);
QLabel* makeParagraph(const QString& text, LabelRole role = LabelRole::Muted);

/// An icon button; `name` is its tooltip and accessible name.
QToolButton* makeIconButton(const QString& icon, const QString& name);

QToolButton* makeMenuButton(const QString& text, QMenu* menu);

/// A hairline between sections.
QWidget* makeRule(Qt::Orientation orientation = Qt::Horizontal);

/// A strip of controls with a hairline on the side that faces the content.
enum class BarSide { Above, Below };
QHBoxLayout* addBar(QVBoxLayout* column, BarSide side);

QVBoxLayout* makeColumn(QWidget* owner = nullptr, int spacing = 0, QMargins margins = {});
QHBoxLayout* makeRow(QWidget* owner = nullptr, int spacing = 6, QMargins margins = {});

/// The window remembers the sizes of its panes under `name`.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation);

/// Turns to the page, and keeps the others from setting the stack's least size.
void showOnly(QStackedWidget& stack, QWidget* page);

/// Scrolls the content up and down where it doesn't fit, rather than making the window taller.
QWidget* makeScrolled(QWidget* content);

struct ComboItem {
    QString text;
    std::optional<QColor> color;
};

QComboBox* makeComboBox(const QString& accessibleName);
/// Leaves the list alone if it is unchanged. Emits nothing.
void fillComboBox(QComboBox& box, const std::vector<ComboItem>& items, std::size_t current);

/// Shows what is wrong with the value beside it, and takes no room when nothing is.
class ErrorLabel final : public QLabel {
public:
    explicit ErrorLabel(QWidget* parent = nullptr);

    void setError(const QString& message);
    /// The place is left out, since the label stands next to it.
    void setResult(const Result<void>& result);
};

} // namespace lw::app
