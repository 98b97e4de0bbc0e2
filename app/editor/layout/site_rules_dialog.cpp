#include "app/editor/layout/site_rules_dialog.h"

#include "app/editor/layout/rule_editor.h"
#include "app/editor/widgets/basics.h"
#include "app/editor/widgets/number_field.h"
#include "app/render/qt_values.h"
#include "core/base/ids.h"
#include "core/village/layout_map.h"

#include <QCheckBox>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

JsonPath placementPath() {
    return village::rulesPath() / "placement";
}

class SiteRulesDialog final : public QDialog {
public:
    SiteRulesDialog(Document& document, std::string id, QWidget* parent)
        : QDialog(parent), document_(document), id_(std::move(id)), error_(new ErrorLabel) {
        setObjectName("site-rules");
        setWindowTitle("Site Rules");
        setAttribute(Qt::WA_DeleteOnClose);
        const village::Building* producer = findById(rules().buildings, id_);
        const JsonPath path = producer != nullptr ? buildingPath(*producer) : placementPath() / "civic" / id_;

        auto* content = new QWidget;
        QVBoxLayout* column = makeColumn(content, 8, {16, 14, 16, 8});
        column->addWidget(makeLabel(qt(village::buildingAt(rules(), id_, {}).label), LabelRole::Heading));
        addFootprint(column, path);
        if (producer != nullptr) {
            addRule(column, path / "site", [this] { return findById(rules().buildings, id_)->site; });
        }
        column->addWidget(makeRule());
        column->addWidget(makeLabel("Every building", LabelRole::Heading));
        addRule(column, placementPath() / "ground", [this] { return rules().placement.ground; });
        addOpenClearing(column);
        column->addWidget(makeParagraph("Distances count from the footprint's edge, a diagonal step as one. "
                                        "Distance 0 is the footprint itself."));
        column->addStretch();
        buildFrame(content);

        connect(&document_, &Document::projectChanged, this, [this, path] {
            if (findJson(document_.project().json(), path) == nullptr) {
                close();
            } else {
                refresh();
            }
        });
        refresh();
    }

private:
    const village::Rules& rules() const { return document_.project().village(); }

    void buildFrame(QWidget* content) {
        auto* scroll = new QScrollArea;
        scroll->setWidget(content);
        scroll->setWidgetResizable(true);
        scroll->setFocusPolicy(Qt::NoFocus);
        auto* done = new QPushButton("Close");
        done->setAccessibleName("Close");
        done->setAutoDefault(false);
        connect(done, &QPushButton::clicked, this, &QDialog::accept);
        QVBoxLayout* frame = makeColumn(this);
        frame->addWidget(scroll, 1);
        QHBoxLayout* bar = addBar(frame, BarSide::Below);
        bar->addWidget(error_, 1);
        bar->addWidget(done, 0, Qt::AlignRight);
        // The main window's keys don't reach this one.
        addAction("Undo", QKeySequence::Undo, &document_.undoStack(), &QUndoStack::undo);
        addAction("Redo", QKeySequence::Redo, &document_.undoStack(), &QUndoStack::redo);
        resize(700, 420);
    }

    void addFootprint(QVBoxLayout* column, const JsonPath& path) {
        QHBoxLayout* row = makeRow();
        for (const auto& [key, name] : {std::pair{"width", "Width"}, {"height", "Height"}}) {
            auto* field = new NumberField(name, village::footprintRange, 1);
            row->addWidget(makeLabel(name));
            row->addWidget(field);
            row->addWidget(assumedMark(path / key));
            row->addSpacing(10);
            connect(field, &NumberField::refused, error_, &ErrorLabel::setError);
            connect(field, &NumberField::entered, this, [this, place = path / key](double value) {
                apply("Change Footprint", Edit::setNumber(place, value));
            });
            followers_.emplace_back([this, field, place = path / key] {
                field->setValue(document_.project().numberAt(place).value_or(1));
            });
        }
        row->addStretch();
        column->addLayout(row);
    }

    void addRule(QVBoxLayout* column, const JsonPath& path, const std::function<SiteRule()>& stored) {
        auto* editor = new RuleEditor(village::terrainClasses());
        QHBoxLayout* heading = makeRow();
        heading->addWidget(makeLabel("Needs"));
        heading->addWidget(assumedMark(path), 1);
        column->addLayout(heading);
        column->addWidget(editor);
        connect(editor, &RuleEditor::refused, error_, &ErrorLabel::setError);
        connect(editor, &RuleEditor::edited, this, [this, editor, path] {
            apply("Change Site Rule",
                  Edit::setJson(path, siteRuleJson(editor->rule(), idsOf(village::terrainClasses()))));
        });
        followers_.emplace_back([editor, stored] { editor->setRule(stored()); });
    }

    void addOpenClearing(QVBoxLayout* column) {
        auto* open = new QCheckBox("Any building may stand in the clearing");
        open->setAccessibleName(open->text());
        column->addWidget(open);
        connect(open, &QCheckBox::clicked, this, [this](bool checked) {
            apply("Change Clearing Rule", Edit::setFlag(placementPath() / "open_clearing", checked));
        });
        followers_.emplace_back([this, open] { open->setChecked(rules().placement.openClearing); });
    }

    QLabel* assumedMark(const JsonPath& path) {
        QLabel* mark = makeLabel({}, LabelRole::Muted);
        followers_.emplace_back(
            [this, mark, path] { mark->setText(document_.project().isAssumed(path) ? "assumed" : ""); });
        return mark;
    }

    void apply(const QString& description, const Edit& edit) {
        const Result<void> applied = document_.apply(description, {edit});
        refresh();
        error_->setResult(applied);
    }

    void refresh() {
        error_->setError({});
        for (const auto& follow : followers_) {
            follow();
        }
    }

    Document& document_;
    std::string id_;
    ErrorLabel* error_;
    /// Each puts the project's value into one control.
    std::vector<std::function<void()>> followers_;
};

} // namespace

void showSiteRules(Document& document, const std::string& buildingId, QWidget* parent) {
    for (QDialog* open : parent->findChildren<QDialog*>("site-rules")) {
        open->close();
    }
    (new SiteRulesDialog(document, buildingId, parent))->show();
}

} // namespace lw::app
