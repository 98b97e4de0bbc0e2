#include "tests/app/clipping.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>
#include <QToolButton>

namespace lw::test {
namespace {

QString nameOfPart(const QWidget& part) {
    const QString text =
        part.accessibleName().isEmpty() ? part.property("text").toString() : part.accessibleName();
    if (text.isEmpty() && part.parentWidget() != nullptr) {
        return QString("%1 in %2")
            .arg(part.metaObject()->className(), nameOfPart(*part.parentWidget()).left(60));
    }
    return QString("%1 \"%2\"").arg(part.metaObject()->className(), text.left(50));
}

QList<QWidget*> visiblePartsOf(const QWidget& window) {
    QList<QWidget*> parts = window.findChildren<QWidget*>();
    parts.removeIf([&](const QWidget* part) { return !part->isVisible() || part->window() != &window; });
    return parts;
}

bool liesPastItsParent(const QWidget& part) {
    const QWidget& parent = *part.parentWidget();
    const auto* area = qobject_cast<const QAbstractScrollArea*>(parent.parentWidget());
    if (area != nullptr && area->viewport() == &parent) {
        return qobject_cast<const QScrollArea*>(area) != nullptr && part.width() > parent.width();
    }
    return parent.layout() != nullptr && !part.size().isEmpty() && !parent.rect().contains(part.geometry());
}

/// A label of one line ends in an ellipsis, and is whole in its tooltip.
bool cutsItsText(const QWidget& part) {
    if (const auto* label = qobject_cast<const QLabel*>(&part)) {
        return !label->text().isEmpty() &&
               label->height() < (label->wordWrap() ? label->heightForWidth(label->width())
                                                    : label->fontMetrics().height());
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&part);
    const auto* tool = qobject_cast<const QToolButton*>(&part);
    if (button == nullptr || button->text().isEmpty() ||
        (tool != nullptr && !tool->icon().isNull() && tool->toolButtonStyle() == Qt::ToolButtonIconOnly)) {
        return false;
    }
    const QSize text = button->fontMetrics().size(Qt::TextShowMnemonic, button->text());
    const bool givesUpPadding =
        button->minimumWidth() > 0 || button->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    const int bare = text.width() + (button->icon().isNull() ? 0 : button->iconSize().width());
    return button->height() < text.height() ||
           button->width() < (givesUpPadding ? bare : button->minimumSizeHint().width());
}

void listLaidOut(const QLayout& layout, QList<const QWidget*>& parts) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout() != nullptr) {
            listLaidOut(*item->layout(), parts);
        } else if (item->widget() != nullptr && item->widget()->isVisible()) {
            parts += item->widget();
        }
    }
}

QStringList overlapsIn(const QWidget& parent) {
    QList<const QWidget*> parts;
    if (parent.layout() != nullptr) {
        listLaidOut(*parent.layout(), parts);
    }
    QStringList found;
    for (qsizetype one = 0; one < parts.size(); ++one) {
        for (qsizetype other = 0; other < one; ++other) {
            if (parts[one]->geometry().intersects(parts[other]->geometry())) {
                found += nameOfPart(*parts[one]) + " covers " + nameOfPart(*parts[other]);
            }
        }
    }
    return found;
}

} // namespace

QStringList clippedIn(const QWidget& window) {
    QStringList found = overlapsIn(window);
    for (const QWidget* part : visiblePartsOf(window)) {
        if (liesPastItsParent(*part)) {
            found += nameOfPart(*part) + " lies past the edge";
        }
        if (cutsItsText(*part)) {
            found += nameOfPart(*part) + " cuts its text";
        }
        found += overlapsIn(*part);
    }
    return found;
}

QStringList unnamedIn(const QWidget& window) {
    QStringList found;
    for (const QWidget* part : visiblePartsOf(window)) {
        const bool saysItself = qobject_cast<const QAbstractButton*>(part) != nullptr &&
                                !part->property("text").toString().isEmpty();
        if ((part->focusPolicy() & Qt::TabFocus) != 0 && part->focusProxy() == nullptr && !saysItself &&
            part->accessibleName().isEmpty()) {
            found += nameOfPart(*part) + " has no name";
        }
    }
    return found;
}

} // namespace lw::test
