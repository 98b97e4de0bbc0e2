#include "app/ui/widgets/seed_control.h"

#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/tick_slider.h"
#include "core/kinds/village/game_generator.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <limits>

namespace lw::app {
namespace {

constexpr int seedWindow = 1000;
constexpr Seed lastSeed = std::numeric_limits<Seed>::max();
/// Random seeds stay short enough to read out to a colleague.
constexpr int randomSeeds = 1'000'000;

Seed windowStart(Seed seed) {
    return seed - seed % seedWindow;
}

} // namespace

void stepSeed(Workspace& workspace, int steps) {
    const Seed seed = workspace.seed();
    const auto distance = static_cast<Seed>(std::abs(steps));
    workspace.setSeed(steps < 0 ? seed - std::min(distance, seed)
                                : seed + std::min(distance, lastSeed - seed));
}

void pickRandomSeed(Workspace& workspace) {
    workspace.setSeed(QRandomGenerator::global()->bounded(randomSeeds));
}

SeedControl::SeedControl(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), field_(new QLineEdit), slider_(new TickSlider("Seed")),
      note_(makeLabel({}, LabelRole::Muted)), error_(new ErrorLabel) {
    field_->setAccessibleName("Seed or village id");
    field_->setPlaceholderText("Number or village id");
    field_->setToolTip("A number, or a village's id. Put an id that is all digits in quotes.");
    note_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto stepButton = [this](const QString& icon, const QString& name, int steps) {
        QToolButton* button = makeIconButton(icon, name);
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, this, [this, steps] { stepSeed(workspace_, steps); });
        return button;
    };
    QToolButton* random = makeIconButton("random", "Random seed");

    QVBoxLayout* column = makeColumn(this, 4);
    QHBoxLayout* heading = makeRow(nullptr, 6, {0, 0, 4, 0});
    heading->addWidget(makeLabel("Seed", LabelRole::Heading));
    heading->addWidget(note_, 1);
    column->addLayout(heading);
    QHBoxLayout* typed = makeRow(nullptr, 2);
    typed->addWidget(field_, 1);
    typed->addWidget(stepButton("previous", "Previous seed", -1));
    typed->addWidget(stepButton("next", "Next seed", 1));
    typed->addWidget(random);
    column->addLayout(typed);
    column->addWidget(error_);
    QHBoxLayout* dragged = makeRow(nullptr, 2);
    dragged->addWidget(stepButton("rewind", "Back 1,000 seeds", -seedWindow));
    dragged->addWidget(slider_, 1);
    dragged->addWidget(stepButton("forward", "Forward 1,000 seeds", seedWindow));
    column->addLayout(dragged);

    connect(random, &QToolButton::clicked, this, [this] { pickRandomSeed(workspace_); });
    connect(field_, &QLineEdit::editingFinished, this, &SeedControl::takeTypedText);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { workspace_.setSeed(windowStart(workspace_.seed()) + position); });
    connect(&workspace_, &Workspace::mapChanged, this, &SeedControl::showSeed);
    showSeed();
}

void SeedControl::showSeed() {
    const Seed seed = workspace_.seed();
    const Seed start = windowStart(seed);
    const auto lastPosition = static_cast<int>(std::min<Seed>(seedWindow - 1, lastSeed - start));
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, lastPosition);
    slider_->setValue(static_cast<int>(seed - start));
    error_->setError({});
    if (!villageId_.isEmpty() && fnv1a(villageId_.toStdString()) == seed) {
        field_->setText('"' + villageId_ + '"');
        note_->setText(QString::number(seed));
        return;
    }
    field_->setText(QString::number(seed));
    const auto shortened = [](Seed end) {
        const QString digits = QString::number(end);
        return digits.size() > 7 ? "…" + digits.right(4) : digits;
    };
    note_->setText(QString("slider: %1 to %2").arg(shortened(start), shortened(start + lastPosition)));
}

void SeedControl::takeTypedText() {
    if (!field_->isModified()) {
        return;
    }
    static const QRegularExpression numeric("^[-+]?[0-9.,]*$");
    const QString text = field_->text().trimmed();
    Result<Seed> seed = parseSeed(text.toStdString());
    if (!numeric.match(text).hasMatch()) {
        const bool quoted = text.size() > 2 && text.startsWith('"') && text.endsWith('"');
        villageId_ = quoted ? text.mid(1, text.size() - 2) : text;
        seed = village::seedOfVillage(workspace_.project().village(), villageId_.toStdString());
    }
    const Result<void> taken = seed.map([this](Seed value) { workspace_.setSeed(value); });
    showSeed();
    error_->setResult(taken);
}

} // namespace lw::app
