#include "app/ui/rules/rules_dialog.h"

#include "app/ui/rules/rule_editor.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "core/base/ids.h"

#include <QPushButton>
#include <QScrollArea>
#include <nlohmann/json.hpp>

namespace lw::app {

RulesDialog::RulesDialog(Document& document, const QString& title, QWidget* parent)
    : QDialog(parent), document_(&document), error_(new ErrorLabel) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* scroll = new QScrollArea;
    auto* page = new QWidget;
    content_ = makeColumn(page, 8, {16, 14, 16, 8});
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    makeColumn(this)->addWidget(scroll, 1);
    // The main window's keys don't reach this one.
    addAction("Undo", QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);
    addAction("Redo", QKeySequence::Redo, &document.undoStack(), &QUndoStack::redo);
}

void RulesDialog::follow(const JsonPath& entry) {
    content_->addStretch();
    auto* done = new QPushButton("Close");
    done->setAccessibleName("Close");
    done->setAutoDefault(false);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    QHBoxLayout* bar = addBar(static_cast<QVBoxLayout*>(layout()), BarSide::Below);
    bar->addWidget(error_, 1);
    bar->addWidget(done, 0, Qt::AlignRight);
    connect(document_, &Document::projectChanged, this, [this, entry] {
        if (document_->project().find(entry) == nullptr) {
            close();
        } else {
            refresh();
        }
    });
    refresh();
}

void RulesDialog::apply(const QString& description, const Edits& edits) {
    const Result<void> applied = document_->apply(description, edits);
    refresh();
    error_->setResult(applied);
}

void RulesDialog::addNumber(QBoxLayout* row, const QString& name, const JsonPath& path, NumberRange range,
                            const QString& description) {
    auto* field = new NumberField(name, range, 1);
    row->addWidget(makeLabel(name));
    row->addWidget(field);
    row->addWidget(assumedMark([path] { return path; }));
    row->addSpacing(10);
    connect(field, &NumberField::refused, error_, &ErrorLabel::setError);
    connect(field, &NumberField::entered, this,
            [this, path, description](double value) { apply(description, {Edit::setNumber(path, value)}); });
    addFollower([this, field, path, range] {
        field->setValue(document_->project().numberAt(path).value_or(range.min));
    });
}

void RulesDialog::addRule(RuleEditor* editor, const std::function<std::pair<SiteRule, JsonPath>()>& stored) {
    QHBoxLayout* heading = makeRow();
    heading->addWidget(makeLabel("Needs"));
    heading->addWidget(assumedMark([stored] { return stored().second; }), 1);
    content_->addLayout(heading);
    content_->addWidget(editor);
    connect(editor, &RuleEditor::refused, error_, &ErrorLabel::setError);
    connect(editor, &RuleEditor::edited, this, [this, editor, stored] {
        apply("Change Site Rule",
              {Edit::setJson(stored().second, siteRuleJson(editor->rule(), idsOf(editor->classes())))});
    });
    addFollower([editor, stored] { editor->setRule(stored().first); });
}

QLabel* RulesDialog::assumedMark(const std::function<JsonPath()>& path) {
    QLabel* mark = makeLabel({}, LabelRole::Muted);
    addFollower(
        [this, mark, path] { mark->setText(document_->project().isAssumed(path()) ? "assumed" : ""); });
    return mark;
}

void RulesDialog::refresh() {
    error_->setError({});
    for (const auto& show : followers_) {
        show();
    }
}

} // namespace lw::app
