#include "app/kinds/village/layout/import/reading_form.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/encoding_choice.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace lw::app {

ReadingForm::ReadingForm(const VillageDraft& draft, QFormLayout& form,
                         std::function<bool(const io::TileGridOptions&)> read)
    : QObject(&form), draft_(draft), form_(form), read_(std::move(read)), layers_(new QScrollArea) {
    addEncoding();
    addLevel();
    layers_->setWidgetResizable(true);
    layers_->setFocusPolicy(Qt::NoFocus);
    layers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form_.addRow("Layers", layers_);
    showLayers();
}

void ReadingForm::addEncoding() {
    const auto isAscii = [](const io::TileMeaning& meaning) {
        return characterCount(meaning.id + meaning.name) == meaning.id.size() + meaning.name.size();
    };
    if (std::ranges::all_of(draft_.meanings(), isAscii)) {
        return;
    }
    form_.addRow("Encoding", makeEncodingChoice({}, [this](const io::Encoding& encoding) {
                     if (read_({.encoding = encoding, .level = draft_.options().level})) {
                         showLayers();
                     }
                 }));
}

void ReadingForm::addLevel() {
    if (draft_.grid().levels.size() < 2) {
        return;
    }
    QComboBox* level = makeComboBox("Level");
    for (const std::string& name : draft_.grid().levels) {
        level->addItem(qt(name));
    }
    form_.addRow("Level", level);
    connect(level, &QComboBox::currentTextChanged, this, [this, level](const QString& name) {
        io::TileGridOptions options = draft_.options();
        options.level = name.toStdString();
        if (!read_(options)) {
            const QSignalBlocker quiet(level);
            level->setCurrentText(qt(draft_.grid().level));
        }
        showLayers();
    });
}

void ReadingForm::showLayers() {
    constexpr int mostRows = 3;
    const std::vector<io::GridLayer>& layers = draft_.grid().layers;
    const bool shortNames =
        std::ranges::all_of(layers, [](const io::GridLayer& layer) { return layer.name.size() < 11; });
    const int columns = shortNames ? 3 : 2;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 3, 0, 3);
    ticks_.clear();
    for (const io::GridLayer& layer : layers) {
        auto* tick = new QCheckBox(
            content->fontMetrics().elidedText(qt(layer.name), Qt::ElideRight, 130).replace('&', "&&"));
        tick->setAccessibleName("Read the layer " + qt(layer.name));
        tick->setToolTip(html(tick->accessibleName()));
        tick->setChecked(layer.read);
        connect(tick, &QCheckBox::clicked, this, &ReadingForm::readTickedLayers);
        grid->addWidget(tick, grid->count() / columns, grid->count() % columns);
        ticks_.push_back(tick);
    }
    layers_->setWidget(content);
    layers_->setFixedHeight(content->sizeHint().height() * std::min(grid->rowCount(), mostRows) /
                            grid->rowCount());
    form_.setRowVisible(layers_, layers.size() > 1);
}

void ReadingForm::readTickedLayers() {
    io::TileGridOptions options = draft_.options();
    options.layers.clear();
    for (std::size_t index = 0; index < ticks_.size(); ++index) {
        if (ticks_[index]->isChecked()) {
            options.layers.push_back(draft_.grid().layers[index].name);
        }
    }
    // The last one can't be unticked, and a choice that can't be read is taken back.
    if (options.layers.empty() || !read_(options)) {
        for (std::size_t index = 0; index < ticks_.size(); ++index) {
            ticks_[index]->setChecked(draft_.grid().layers[index].read);
        }
    }
}

} // namespace lw::app
