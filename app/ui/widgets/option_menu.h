#pragma once

#include "app/document/document.h"
#include "core/project/options.h"

#include <QMenu>

namespace lw::app {

/// Adds, renames, adopts and removes the project's options.
class OptionMenu final : public QMenu {
public:
    OptionMenu(Document& document, QWidget* parent);

    /// Starts as what is shown, and is then shown itself.
    void add();

private:
    void follow();
    /// Asks until `take` accepts the name.
    void askName(const QString& verb, const std::string& start,
                 const std::function<Result<void>(const std::string&)>& take);
    void moveUnsavedEdits();
    void rename();
    void change(const std::string& description, const Result<Project>& whole);

    Document& document_;
    std::optional<Option> chosen_;
    QAction* moveUnsaved_;
    QAction* rename_;
    QAction* adopt_;
    QMenu* remove_;
};

} // namespace lw::app
