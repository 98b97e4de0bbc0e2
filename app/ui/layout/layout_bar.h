#pragma once

#include "app/ui/widgets/basics.h"

#include <QWidget>

namespace lw::app {

/// Chooses among the project's layouts or worlds, and asks to rename, copy and delete them.
class LayoutBar final : public QWidget {
    Q_OBJECT

public:
    /// `noun` is what they are called, such as "Layout".
    explicit LayoutBar(const QString& noun, QWidget* parent = nullptr);

    /// The first item stands for the untouched map. `name` is that of the current one.
    void showItems(const std::vector<ComboItem>& items, std::size_t current, const QString& name);
    QToolButton* addButton(const QString& text, const QString& name);
    /// At the far end.
    void addLast(QWidget* widget);

signals:
    void chosen(int item);
    void renamed(const QString& name);
    void copyRequested();
    void deleteRequested();

private:
    QHBoxLayout* row_;
    QComboBox* items_;
    QList<QToolButton*> needItem_;
    QString name_;
};

} // namespace lw::app
