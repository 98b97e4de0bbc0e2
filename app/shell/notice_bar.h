#pragma once

#include <QWidget>

#include <functional>
#include <map>

namespace lw::app {

class Document;

/// Messages above the views, which stay until they are dismissed or no longer hold. One a topic.
class NoticeBar final : public QWidget {
public:
    enum class Topic { File, Keys, Job, Workbook, Generator, Art, Report };
    enum class Tone { News, Warning, Error };

    struct Remedy {
        QString label;
        std::function<void()> run;
    };

    /// By itself, it shows the document's load warnings and the failures of background work.
    explicit NoticeBar(const Document& document);

    void post(Topic topic, Tone tone, const QString& text, const Remedy& remedy = {});
    void clear(Topic topic);

private:
    void showLoadWarnings();

    const Document& document_;
    /// So that a notice which has been dismissed doesn't return with each edit.
    QString warned_;
    std::map<Topic, QWidget*> rows_;
};

} // namespace lw::app
