#pragma once

#include <QWidget>

class QButtonGroup;
class QComboBox;

namespace lw::app {

/// A row of buttons of which one is chosen. Arrow keys move the choice.
class Segments final : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& accessibleName, const QStringList& labels, QWidget* parent = nullptr);

    void setLabels(const QStringList& labels);
    void setShown(int index, bool shown);
    void setOffered(int index, bool offered);
    /// Where room is short the buttons give up their padding, and then become a drop-down list.
    void allowSqueezing();
    int current() const;
    /// Emits nothing.
    void setCurrent(int index);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// With this much beside the text of each button that is shown.
    int rowWidth(int padding) const;
    void squeeze();
    void fillList();

    QButtonGroup* group_;
    QWidget* row_;
    /// Only if it may be squeezed.
    QComboBox* list_ = nullptr;
    QStringList labels_;
    QList<int> hidden_;
};

} // namespace lw::app
