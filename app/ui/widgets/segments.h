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
    void setShown(int index, bool shown);
    void setOffered(int index, bool offered);
    /// Lets the buttons give up their padding where room is short.
    void allowSqueezing();
    int current() const;
    /// Emits nothing.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* group_;
    QStringList labels_;
    bool squeezable_ = false;
};

} // namespace lw::app
