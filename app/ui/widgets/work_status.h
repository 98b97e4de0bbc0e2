#pragma once

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace lw::app {

/// A progress bar and Cancel while work goes on, and afterwards a button for more, if there is more to do.
class WorkStatus final : public QWidget {
    Q_OBJECT

public:
    /// `job` completes the controls' accessible names, as in "Cancel planning".
    explicit WorkStatus(const QString& job);

    void showRunning(double share);
    /// `more` is the button's text; empty for no button.
    void showEnded(const QString& more = {});

signals:
    void cancelled();
    void moreAsked();

private:
    QString job_;
    QProgressBar* bar_;
    QPushButton* button_;
};

} // namespace lw::app
