#include "app/shell/export/style_rows.h"

#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/number_field.h"
#include "app/ui/widgets/segments.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSettings>

namespace lw::app {
namespace {

/// Charts can't be laid out in less.
constexpr int smallestExactSide = 200;
constexpr int textFormat = 2;

int rememberedChoice(const QString& key, int otherwise, int least, int most) {
    return std::clamp(QSettings().value("export/" + key, otherwise).toInt(), least, most);
}

} // namespace

StyleRows::StyleRows(QFormLayout& form)
    : FormRows(form), titled_(check({}, true)), title_(new QLineEdit),
      backdrop_(segments("Ground", {"Light", "Dark", "Transparent"}, rememberedChoice("ground", 0, 0, 2))),
      sizing_(segments("Size", {"Natural", "Exact"}, rememberedChoice("exact", 0, 0, 1))),
      width_(whole("Width in pixels", {smallestExactSide, maxFigureSide},
                   rememberedChoice("width", 1600, smallestExactSide, maxFigureSide))),
      height_(whole("Height in pixels", {smallestExactSide, maxFigureSide},
                    rememberedChoice("height", 900, smallestExactSide, maxFigureSide))),
      format_(segments("Format", {"PNG", "SVG", "Text"}, rememberedChoice("format", 0, 0, textFormat))),
      markup_(combo("Kind of page")) {
    std::vector<ComboItem> markups(io::markupNames.size());
    std::ranges::transform(io::markupNames, markups.begin(),
                           [](const char* name) { return ComboItem{name}; });
    fillComboBox(
        *markup_, markups,
        static_cast<std::size_t>(rememberedChoice("markup", 0, 0, static_cast<int>(markups.size()) - 1)));
    format_->allowSqueezing();
    markup_->setMinimumContentsLength(7);
    markup_->setToolTip("The kind of page that text and Copy Page Mark are for");
    titled_->setAccessibleName("Show a title");
    title_->setAccessibleName("Title");
    QSizePolicy policy = title_->sizePolicy();
    policy.setHorizontalStretch(1);
    title_->setSizePolicy(policy);
    addRow("Size", {sizing_});
    sizeRow_ = addRow({}, {width_, makeLabel("×"), height_, makeLabel("pixels", LabelRole::Muted)});
    addRow("Title", {titled_, title_});
    addRow("Ground", {backdrop_});
    addRow("Format", {format_, markup_});
    connect(title_, &QLineEdit::textChanged, this, &FormRows::changed);
}

void StyleRows::update(bool offersText) {
    if (wantsText() && !offersText) {
        format_->setCurrent(0);
    }
    format_->setShown(textFormat, offersText);
    title_->setEnabled(titled_->isChecked());
    for (const QWidget* control : std::initializer_list<QWidget*>{sizing_, title_, backdrop_}) {
        showRow(control->parentWidget(), !wantsText());
    }
    showRow(sizeRow_, sizing_->current() == 1 && !wantsText());
}

void StyleRows::suggestTitle(const QString& title) {
    title_->setPlaceholderText(title);
}

void StyleRows::remember() const {
    QSettings settings;
    settings.beginGroup("export");
    settings.setValue("ground", backdrop_->current());
    settings.setValue("exact", sizing_->current());
    settings.setValue("width", wholeIn(width_));
    settings.setValue("height", wholeIn(height_));
    settings.setValue("format", format_->current());
    settings.setValue("markup", markup_->currentIndex());
}

FigureStyle StyleRows::style() const {
    if (wantsText()) {
        return {};
    }
    FigureStyle style{.backdrop = static_cast<Backdrop>(backdrop_->current())};
    if (!titled_->isChecked() || !title_->text().isEmpty()) {
        style.title = titled_->isChecked() ? title_->text().toStdString() : "";
    }
    if (sizing_->current() == 1) {
        style.size = {wholeIn(width_), wholeIn(height_)};
    }
    return style;
}

bool StyleRows::wantsSvg() const {
    return format_->current() == 1;
}

bool StyleRows::wantsText() const {
    return format_->current() == textFormat;
}

io::Markup StyleRows::markup() const {
    return static_cast<io::Markup>(markup_->currentIndex());
}

} // namespace lw::app
