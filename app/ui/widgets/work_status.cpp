#include "app/ui/widgets/work_status.h"

#include "app/ui/widgets/basics.h"

#include <QProgressBar>
#include <QPushButton>

namespace lw::app {

WorkStatus::WorkStatus(const QString& job) : job_(job), bar_(new QProgressBar), button_(new QPushButton) {
    bar_->setAccessibleName("Progress of the " + job);
    bar_->setTextVisible(false);
    bar_->setRange(0, 1000);
    bar_->setFixedSize(70, 6);
    QHBoxLayout* row = makeRow(this, 8);
    row->addWidget(bar_);
    row->addWidget(button_);
    setMinimumHeight(28);
    showEnded();
    connect(button_, &QPushButton::clicked, this, [this] {
        if (bar_->isHidden()) {
            emit moreAsked();
        } else {
            emit cancelled();
        }
    });
}

void WorkStatus::showRunning(double share) {
    setProperty("busy", true);
    bar_->setValue(qRound(1000 * share));
    bar_->show();
    button_->setText("Cancel");
    button_->setAccessibleName("Cancel the " + job_);
    button_->show();
}

void WorkStatus::showEnded(const QString& more) {
    setProperty("busy", false);
    bar_->hide();
    button_->setText(more);
    button_->setAccessibleName(more);
    button_->setVisible(!more.isEmpty());
}

} // namespace lw::app
