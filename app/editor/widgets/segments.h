#pragma once

#include <QWidget>

class QButtonGroup;

namespace lw::app {

/// A row of buttons of which one is chosen. Arrow keys move the choice.
class Segments final : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& accessibleName, const QStringList& labels, QWidget* parent = nullptr);

    void setLabels(const QStringList& labels);
    int current() const;
    /// Emits nothing.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* group_;
    QStringList labels_;
};

} // namespace lw::app
