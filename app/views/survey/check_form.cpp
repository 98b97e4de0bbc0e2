#include "app/views/survey/check_form.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/number_field.h"
#include "core/base/ids.h"
#include "core/kinds/village/village_kind.h"

#include <QComboBox>
#include <QFormLayout>
#include <QMenu>

namespace lw::app {

CheckForm::CheckForm(Workspace& workspace)
    : workspace_(workspace), form_(new QFormLayout(this)), name_(makeTextField("Name of the check")),
      biome_(makeComboBox("Biome of the check")), statement_(makeTextField("Statement")),
      percent_(new NumberField("Least share of seeds in percent", {0, 100}, 1)),
      seeds_(makeTextField("Seeds of the check")), aids_(new QWidget), error_(new ErrorLabel) {
    form_->setContentsMargins(14, 12, 14, 12);
    form_->addRow("Name", name_);
    form_->addRow("On", biome_);
    form_->addRow("Holds", statement_);
    form_->addRow("", aids_);
    form_->addRow("At least %", percent_);
    form_->addRow("Of seeds", seeds_);
    form_->addRow(error_);
    setFixedWidth(360);
    buildAids();

    const auto onTyped = [this](QLineEdit* field,
                                const std::function<Result<void>(Check&, std::string)>& change) {
        connect(field, &QLineEdit::editingFinished, this, [=, this] {
            if (field->isModified()) {
                store([&](Check& check) { return change(check, field->text().toStdString()); });
            }
        });
    };
    onTyped(name_, [](Check& check, std::string text) {
        check.name = std::move(text);
        return Result<void>();
    });
    onTyped(statement_, [](Check& check, std::string text) {
        auto* test = std::get_if<SeedCheck>(&check.test);
        (test != nullptr ? test->where : std::get<Guard>(check.test).statement) = std::move(text);
        return Result<void>();
    });
    onTyped(seeds_, [](Check& check, const std::string& text) {
        return SeedRange::parse(text).map(
            [&](const SeedRange& seeds) { std::get<SeedCheck>(check.test).seeds = seeds; });
    });
    connect(percent_, &NumberField::refused, error_, &ErrorLabel::setError);
    connect(percent_, &NumberField::entered, this, [this](double percent) {
        store([percent](Check& check) {
            std::get<SeedCheck>(check.test).share = std::round(percent * 1e6) / 1e8;
            return Result<void>();
        });
    });
    connect(biome_, &QComboBox::currentIndexChanged, this, [this](int index) {
        store([&](Check& check) {
            MapSource& source = std::get<SeedCheck>(check.test).source;
            const std::vector<Variant> variants = workspace_.project().kind(source.kind).value()->variants();
            source.biome = index < std::ssize(variants) ? variants[index].id : everyBiome;
            return Result<void>();
        });
    });
}

void CheckForm::buildAids() {
    auto* ready = new QMenu(this);
    auto* measures = new QMenu(this);
    measures->setToolTipsVisible(true);
    measures->setStyleSheet("QMenu { menu-scrollable: 1; }");
    connect(ready, &QMenu::aboutToShow, this, [this, ready] { listReadyMade(*ready); });
    connect(measures, &QMenu::aboutToShow, this, [this, measures] { listMeasures(*measures); });
    ready_ = makeMenuButton("Ready-made", ready);
    QHBoxLayout* row = makeRow(aids_, 2);
    row->addWidget(ready_);
    row->addWidget(makeMenuButton("Insert a measure", measures));
    row->addStretch();
}

void CheckForm::listReadyMade(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    QMenu* present = menu.addMenu("Every Map &Has");
    QMenu* reachable = menu.addMenu("Every Map Has a &Walk to All Its");
    for (const TileClass& terrain : workspace_.project().village().terrains.classes) {
        const auto offer = [&](QMenu* within, const std::string& name, const std::string& where) {
            within->addAction(qt(terrain.name).replace('&', "&&"), this, [=, this] {
                store([&](Check& check) {
                    check.name = name;
                    auto& test = std::get<SeedCheck>(check.test);
                    test.where = where;
                    test.share = 1;
                    return Result<void>();
                });
            });
        };
        const std::string some = terrain.id + " > 0";
        offer(present, terrain.name + " on every map", some);
        offer(reachable, terrain.name + " within reach", some + " and cut_off." + terrain.id + " == 0");
    }
}

void CheckForm::listMeasures(QMenu& menu) {
    menu.clear();
    const auto kind = workspace_.project().kind(std::get<SeedCheck>(check_->test).source.kind).value();
    for (const MetricInfo& metric : kind->metrics()) {
        QAction* action = menu.addAction(qt(metric.name).replace('&', "&&"), this, [this, id = metric.id] {
            // Away from the field there is no cursor to see, so the measure starts a further clause.
            if (!statement_->hasFocus()) {
                statement_->setFocus();
                statement_->end(false);
                statement_->insert(statement_->text().isEmpty() ? "" : " and ");
            }
            statement_->insert(qt(id) + ' ');
        });
        action->setToolTip(html(qt(metric.description)));
    }
}

void CheckForm::startEditing() {
    name_->setFocus();
    name_->selectAll();
}

void CheckForm::setCheck(const std::optional<Check>& check) {
    const auto* test = check ? std::get_if<SeedCheck>(&check->test) : nullptr;
    if (test != nullptr) {
        const std::vector<Variant> variants =
            workspace_.project().kind(test->source.kind).value()->variants();
        std::vector<ComboItem> items;
        items.reserve(variants.size());
        for (const Variant& variant : variants) {
            items.push_back({qt(variant.name), qt(variant.color)});
        }
        if (variants.size() > 1 || test->onEveryBiome()) {
            items.push_back({"Every biome"});
        }
        fillComboBox(*biome_, items,
                     indexOfId(variants, test->source.biome, "biome").value_or(variants.size()));
    }
    if (check_ == check && isEnabled() == check.has_value()) {
        return;
    }
    check_ = check;
    error_->setError({});
    name_->setText(check ? qt(check->name) : QString());
    statement_->setText(!check ? QString()
                               : qt(test != nullptr ? test->where : std::get<Guard>(check->test).statement));
    if (test != nullptr) {
        percent_->setValue(Millionths::from(100 * test->share).toDouble());
        seeds_->setText(qt(test->seeds.text()));
        ready_->setVisible(test->source.kind == village::kindId);
    }
    for (QLineEdit* field : {name_, statement_, seeds_}) {
        field->setModified(false);
        field->setCursorPosition(0);
    }
    for (QWidget* field : std::initializer_list<QWidget*>{biome_, aids_, percent_, seeds_}) {
        form_->setRowVisible(field, test != nullptr);
    }
    setEnabled(check.has_value());
}

void CheckForm::store(const std::function<Result<void>(Check&)>& change) {
    if (!check_) {
        return;
    }
    Check check = *check_;
    const auto stored = change(check).and_then(
        [&] { return workspace_.document().apply("Edit check", editsToSave(workspace_.project(), check)); });
    error_->setError(stored ? QString() : problemText({{"", stored.error().front().message}}));
}

} // namespace lw::app
