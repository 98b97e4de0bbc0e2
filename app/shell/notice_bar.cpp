#include "app/shell/notice_bar.h"

#include "app/document/document.h"
#include "app/paint/qt_values.h"
#include "app/shell/generator/live_game.h"
#include "app/ui/background.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets/basics.h"
#include "core/balance/findings.h"
#include "core/io/files/encoding_warning.h"

#include <QPushButton>

namespace lw::app {

NoticeBar::NoticeBar(const Document& document) : document_(document) {
    makeColumn(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&document, &Document::projectChanged, this, &NoticeBar::showLoadWarnings);
    connect(&document, &Document::loaded, this, [this] {
        warned_.clear();
        clear(Topic::File);
        if (const auto warning = io::projectEncodingWarning(document_.path())) {
            post(Topic::File, Tone::Warning, qt(*warning));
        }
        showLoadWarnings();
    });
    connect(&JobFailures::all(), &JobFailures::happened, this, [this](const Diagnostics& cause) {
        if (qt(cause).contains(gameStoppedCause)) {
            return;
        }
        post(Topic::Job, Tone::Error,
             "Work in the background failed, so what is shown may be out of date. The project is unharmed. "
             "The cause: " +
                 qt(cause));
    });
    showLoadWarnings();
}

void NoticeBar::post(Topic topic, Tone tone, const QString& text, const Remedy& remedy) {
    clear(topic);
    constexpr std::array tones{"news", "warning", "error"};
    QWidget* notice = rows_[topic] = new QWidget;
    notice->setProperty("notice", tones[static_cast<std::size_t>(tone)]);
    QHBoxLayout* row = makeRow(notice, 8, {12, 4, 8, 4});
    QLabel* label = makeParagraph(text, LabelRole::Body);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(label, 1);
    if (remedy.run) {
        auto* button = new QPushButton(remedy.label);
        button->setAccessibleName(remedy.label);
        row->addWidget(button);
        // Queued, since the remedy may take this very button away.
        connect(button, &QPushButton::clicked, this, remedy.run, Qt::QueuedConnection);
    }
    QToolButton* dismiss = makeIconButton("close", "Dismiss the notice");
    row->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, [this, topic] { clear(topic); });
    layout()->addWidget(notice);
    notice->show();
}

void NoticeBar::clear(Topic topic) {
    if (const auto row = rows_.extract(topic)) {
        row.mapped()->hide();
        row.mapped()->deleteLater();
    }
}

void NoticeBar::showLoadWarnings() {
    const Diagnostics warnings = loadWarnings(document_.project());
    const bool isNew = std::exchange(warned_, qt(warnings)) != qt(warnings);
    if (warnings.empty()) {
        clear(Topic::Keys);
    } else if (isNew) {
        const auto listAll = [this, warnings] {
            showProblems(this, "These keys are kept, but have no effect.", warnings);
        };
        post(Topic::Keys, Tone::Warning, "In the project file, " + qt(Diagnostics{warnings.front()}),
             warnings.size() > 1 ? Remedy{QString("Show All %1…").arg(warnings.size()), listAll} : Remedy());
    }
}

} // namespace lw::app
