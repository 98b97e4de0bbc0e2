#pragma once

#include "app/document/document.h"
#include "core/placement/site_rule.h"

#include <QDialog>

#include <functional>

class QBoxLayout;
class QLabel;
class QVBoxLayout;

namespace lw::app {

class ErrorLabel;
class RuleEditor;

/// A window of controls that edit one entry of the project as they are used, and follow it through undo. It
/// deletes itself when closed, and closes when the entry is gone.
class RulesDialog : public QDialog {
protected:
    RulesDialog(Document& document, const QString& title, QWidget* parent);

    Document& document() const { return *document_; }
    QVBoxLayout& content() const { return *content_; }
    ErrorLabel& error() const { return *error_; }

    /// Call it once the controls are in place.
    void follow(const JsonPath& entry);
    /// `show` puts the project's value into one control.
    void addFollower(std::function<void()> show) { followers_.push_back(std::move(show)); }
    void apply(const QString& description, const Edits& edits);

    void addNumber(QBoxLayout* row, const QString& name, const JsonPath& path, NumberRange range,
                   const QString& description);
    /// `stored` gives the rule and its place in the project.
    void addRule(RuleEditor* editor, const std::function<std::pair<SiteRule, JsonPath>()>& stored);

private:
    QLabel* assumedMark(const std::function<JsonPath()>& path);
    void refresh();

    Document* document_;
    QVBoxLayout* content_;
    ErrorLabel* error_;
    std::vector<std::function<void()>> followers_;
};

} // namespace lw::app
