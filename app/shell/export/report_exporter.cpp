#include "app/shell/export/report_exporter.h"

#include "app/shell/notice_bar.h"
#include "app/ui/background.h"
#include "app/ui/dialogs.h"
#include "core/io/files/files.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProgressDialog>
#include <QUrl>

#include <future>
#include <numeric>

namespace lw::app {
namespace {

constexpr int reportProgressSteps = 1000;

/// Waits for the window to make the part between its other work. Empty if stopped, as it may then never do
/// so.
Result<std::string> partFromWindow(const ReportPart& part, const std::stop_token& stop,
                                   const Background::Post& post) {
    const auto task =
        std::make_shared<std::packaged_task<Result<std::string>()>>(std::bind_front(part.html, stop));
    std::future<Result<std::string>> html = task->get_future();
    post([task] { (*task)(); });
    while (html.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (stop.stop_requested()) {
            return {};
        }
    }
    return html.get();
}

} // namespace

void writeReport(NoticeBar& notices, const Project& project, const ReportRequest& request,
                 const QString& path) {
    QWidget* parent = notices.window();
    auto* dialog = new QProgressDialog("Writing the report…", "Cancel", 0, reportProgressSteps, parent);
    dialog->setWindowTitle("Export Report");
    dialog->setMinimumDuration(300);
    dialog->setValue(0);
    auto* background = new Background;
    background->setParent(dialog);
    QObject::connect(dialog, &QProgressDialog::canceled, background, &Background::abandon);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    QObject::connect(background, &Background::failed, dialog, &QObject::deleteLater);
    background->start([=, &notices](const std::stop_token& stop, const Background::Post& post) {
        const std::vector<ReportPart> parts = reportParts(project, request);
        Result<std::string> page;
        // One more than all, since a full bar closes the dialog.
        const int work =
            std::transform_reduce(parts.begin(), parts.end(), 1, std::plus(), std::mem_fn(&ReportPart::work));
        int done = 0;
        for (const ReportPart& part : parts) {
            if (!page || stop.stop_requested()) {
                break;
            }
            post([dialog, steps = reportProgressSteps * done / work] { dialog->setValue(steps); });
            done += part.work;
            page = (part.thread == ReportPart::Thread::Window ? partFromWindow(part, stop, post)
                                                              : part.html(stop))
                       .map([&](const std::string& html) { return std::move(*page) + html; });
        }
        if (!stop.stop_requested()) {
            post([=, &notices, written = page.and_then([&](const std::string& html) {
                return io::writeFile(path, html);
            })] {
                dialog->reset();
                if (succeeded(parent, "The report was not exported.", written)) {
                    notices.post(
                        NoticeBar::Topic::Report, NoticeBar::Tone::News,
                        "The report is saved as " + QFileInfo(path).fileName() + ".",
                        {"Open It", [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
                }
                dialog->deleteLater();
            });
        }
    });
}

} // namespace lw::app
