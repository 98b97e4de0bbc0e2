#pragma once

#include "app/document/file_watch.h"
#include "app/ui/background.h"

namespace lw::app {

class NoticeBar;

/// Offers the linked workbook's changes when the project is opened, and whenever the workbook is saved.
class WorkbookWatch final : public QObject {
public:
    WorkbookWatch(Document& document, NoticeBar& notices, std::function<void()> review);

private:
    void followProject();
    void check();

    Document& document_;
    NoticeBar& notices_;
    std::function<void()> review_;
    FileWatch watch_;
    QString path_;
    /// As it was last looked at; nothing until then.
    std::optional<Result<std::string>> contents_;
    bool offering_ = false;
    /// Whether the project has changed since the offer, and may now agree with the workbook.
    bool outdated_ = false;
    Background background_;
};

} // namespace lw::app
