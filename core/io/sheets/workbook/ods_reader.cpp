#include "core/base/text.h"
#include "core/io/sheets/sheet_builder.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/io/sheets/workbook/xml_part.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

std::size_t odsCount(const XmlPart& xml, QStringView name, std::size_t most) {
    return std::clamp<std::size_t>(xml.attribute(name).toULongLong(), 1, most);
}

void addOdsText(XmlPart& xml, QString& text) {
    xml.children(
        [&] {
            if (xml.is(u"s") && std::cmp_less(text.size(), maxInputBytes)) {
                text += QString(static_cast<qsizetype>(odsCount(xml, u"c", 1000)), ' ');
            } else if (xml.is(u"tab") || xml.is(u"line-break")) {
                text += xml.is(u"tab") ? '\t' : '\n';
            } else if (!xml.is(u"annotation")) {
                addOdsText(xml, text);
            }
        },
        &text);
}

/// The cell holds the duration, and its text shows whether that is written with hours or with seconds.
SheetField odsTimeField(const QString& duration, const QString& shown) {
    static const QRegularExpression parts(R"(^PT(\d+)H(\d+)M([\d.]+)S$)");
    const auto match = parts.match(duration);
    if (!match.hasMatch()) {
        return {.text = shown.toStdString()};
    }
    const double hours = match.captured(1).toDouble();
    const double minutes = match.captured(2).toDouble();
    const bool showsHours = shown.section(':', 0, 0).toDouble() == hours &&
                            shown.section(':', 1, 1).left(2).toDouble() == minutes;
    return clockField(3600 * hours + 60 * minutes + match.captured(3).toDouble(),
                      shown.count(':') != 1 ? ClockFormat::Full
                      : showsHours          ? ClockFormat::HoursMinutes
                                            : ClockFormat::MinutesSeconds);
}

SheetField readOdsCell(XmlPart& xml) {
    const QString type = xml.attribute(u"value-type");
    const bool error = xml.attribute(u"value-type", u"calcext") == "error";
    const QString formula = xml.attribute(u"formula");
    const bool isNumber = type == "float" || type == "percentage" || type == "currency";
    const QString value = xml.attribute(isNumber ? QString("value") : type + "-value");
    QString text;
    int paragraphs = 0;
    xml.children([&] {
        if (xml.is(u"p")) {
            text += paragraphs++ > 0 ? "\n" : "";
            addOdsText(xml, text);
        }
    });
    SheetField field{.text = (text.isEmpty() || type == "date" ? value : text).toStdString()};
    if (error) {
        field.kind = FieldKind::Error;
    } else if (isNumber && ((text == "TRUE" && value == "1") || (text == "FALSE" && value == "0"))) {
        field = flagField(value == "1");
    } else if (const auto number = parseNumber(value.toStdString()); isNumber && number) {
        field = type == "percentage" || text.endsWith('%') ? percentField(*number) : numberField(*number);
    } else if (type == "boolean") {
        field = flagField(value == "true");
    } else if (type == "time") {
        field = odsTimeField(value, text);
    } else if (!formula.isEmpty() && type.isEmpty() && paragraphs == 0) {
        field = {.text = formula.mid(formula.indexOf('=')).toStdString(), .kind = FieldKind::Uncalculated};
    }
    field.formula = !formula.isEmpty();
    return field;
}

class OdsSheetReader {
public:
    explicit OdsSheetReader(XmlPart& xml) : xml_(xml) {}

    Result<Sheet> sheet() && {
        readRows();
        return std::move(cells_).sheet();
    }

private:
    void readRows() {
        xml_.children([this] {
            if (xml_.is(u"table-row")) {
                readRow();
            } else if (xml_.is(u"table-row-group") || xml_.is(u"table-header-rows") ||
                       xml_.is(u"table-rows")) {
                readRows();
            }
        });
    }

    void readRow() {
        const std::size_t rows = odsCount(xml_, u"number-rows-repeated", maxWorkbookRows);
        std::size_t column = 0;
        xml_.children([&] {
            const std::size_t columns = odsCount(xml_, u"number-columns-repeated", maxWorkbookColumns);
            const SheetPlace first{row_, std::exchange(column, column + columns)};
            if (!xml_.is(u"table-cell") || cells_.isFull()) {
                return;
            }
            cells_.merge(first, {odsCount(xml_, u"number-rows-spanned", maxWorkbookRows),
                                 odsCount(xml_, u"number-columns-spanned", maxWorkbookColumns)});
            SheetField field = readOdsCell(xml_);
            if (trim(field.text).empty()) {
                return;
            }
            if (row_ >= maxWorkbookRows || first.column >= maxWorkbookColumns) {
                return xml_.refuse("a cell lies outside the sheet");
            }
            for (std::size_t cell = 0; cell < rows * columns && !cells_.isFull(); ++cell) {
                field.column = first.column + cell % columns;
                cells_.add(row_ + cell / columns, field);
            }
        });
        row_ += rows;
    }

    XmlPart& xml_;
    SheetBuilder cells_;
    std::size_t row_ = 0;
};

} // namespace

Result<Workbook> readOds(ZipArchive& archive) {
    const auto manifest = archive.unpack("META-INF/manifest.xml");
    if (!manifest || manifest->contains("encryption-data")) {
        return manifest ? protectedWorkbook() : fail(manifest.error());
    }
    Workbook workbook;
    Result<void> room;
    const auto readSheets = [&](XmlPart& xml) {
        xml.children([&] {
            room = room && xml.is(u"table") ? requireRoomForSheet(workbook) : room;
            if (room && xml.is(u"table")) {
                std::string name = xml.attribute(u"name").toStdString();
                workbook.push_back({std::move(name), OdsSheetReader(xml).sheet()});
            }
        });
    };
    return XmlPart::read(archive, "content.xml",
                         [&](XmlPart& xml) { xml.descendants(u"spreadsheet", [&] { readSheets(xml); }); })
        .and_then([&] { return room; })
        .map([&] { return std::move(workbook); });
}

} // namespace lw::io
