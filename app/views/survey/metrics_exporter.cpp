#include "app/views/survey/metrics_exporter.h"

#include "app/ui/background.h"
#include "app/ui/dialogs.h"
#include "core/survey/share.h"

#include <QProgressDialog>

namespace lw::app {

void exportMetrics(QWidget* parent, const io::MetricsExport& table) {
    const QString path = askSavePath(parent, "Export Metrics by Seed", "survey.csv", "CSV (*.csv)");
    if (path.isEmpty()) {
        return;
    }
    auto* dialog = new QProgressDialog("Writing the metrics of each seed…", "Cancel", 0, 1001, parent);
    dialog->setWindowTitle("Export Metrics by Seed");
    dialog->setMinimumDuration(300);
    dialog->setValue(0);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    auto* background = new Background;
    background->setParent(dialog);
    background->start([=](const auto& stop, const auto& post) {
        io::StreamedFile out(path.toStdString());
        Pace pace(Background::reportInterval);
        table.write(out, {.stop = stop}, [&](std::uint64_t lines) {
            if (pace.due()) {
                const Share done{lines, table.seeds.count() * table.variants.size()};
                post([=] { dialog->setValue(qRound(1000 * done.value())); });
            }
        });
        // A file that isn't finished is never put in place.
        if (!stop.stop_requested()) {
            post([=, written = out.finish()] {
                dialog->reset();
                if (!written) {
                    showProblems(parent, "The metrics weren't exported.", written.error());
                }
                dialog->deleteLater();
            });
        }
    });
}

} // namespace lw::app
