#include "core/base/text.h"
#include "core/io/sheets/sheet_builder.h"
#include "core/io/sheets/workbook/workbook_reader.h"
#include "core/io/sheets/workbook/xml_part.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

/// What a number format makes of a number.
enum class ShownAs { Number, Percent, Date, HoursMinutes, MinutesSeconds, FullTime };

ShownAs shownByCode(QString code) {
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|;.*)");
    code = code.left(255).toLower().remove(literal);
    if (code.contains('y') || code.contains('d')) {
        return ShownAs::Date;
    }
    if (code.contains('h')) {
        return code.contains('m') && !code.contains('s') ? ShownAs::HoursMinutes : ShownAs::FullTime;
    }
    if (code.contains('s') || code.contains("[m")) {
        return ShownAs::MinutesSeconds;
    }
    return code.contains('m') ? ShownAs::Date : code.contains('%') ? ShownAs::Percent : ShownAs::Number;
}

ShownAs shownByBuiltIn(int id) {
    if (id == 9 || id == 10) {
        return ShownAs::Percent;
    }
    if (id == 18 || id == 20 || id == 32) {
        return ShownAs::HoursMinutes;
    }
    if (id == 19 || id == 21 || id == 33 || id == 46) {
        return ShownAs::FullTime;
    }
    if (id == 45 || id == 47) {
        return ShownAs::MinutesSeconds;
    }
    const bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return date ? ShownAs::Date : ShownAs::Number;
}

/// Letters that XML can't hold are written as _x000D_.
std::string withoutXlsxEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (auto matches = escape.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        plain +=
            text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return (plain + text.mid(done)).toStdString();
}

/// Its runs, without their phonetic hints.
QString richText(XmlPart& xml) {
    QString text;
    xml.children([&] { text += xml.is(u"t") ? xml.text() : xml.is(u"r") ? richText(xml) : QString(); });
    return text;
}

std::optional<SheetPlace> placeOfAddress(QStringView address) {
    std::size_t column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(address.size(), 3) && address[letters] >= u'A' &&
           address[letters] <= u'Z';
         ++letters) {
        column = column * 26 + (address[letters].unicode() - u'A' + 1);
    }
    const std::size_t row = address.mid(letters).toUInt();
    return column > 0 && column <= maxWorkbookColumns && row > 0 && row <= maxWorkbookRows
               ? std::optional(SheetPlace{row - 1, column - 1})
               : std::nullopt;
}

class XlsxReader {
public:
    explicit XlsxReader(ZipArchive& archive) : archive_(archive) {}

    Result<Workbook> workbook() {
        const auto top = relationsOf("");
        const auto main = top ? targetOf(*top, "/officeDocument") : std::nullopt;
        if (!main) {
            return top ? Result<Workbook>() : fail(top.error());
        }
        if (main->ends_with(".bin")) {
            return fail("", "is a binary workbook (.xlsb), which can't be read; save it as .xlsx");
        }
        const auto parts = relationsOf(*main);
        if (!parts) {
            return fail(parts.error());
        }
        Result<void> read = XmlPart::read(archive_, *main, [this](XmlPart& xml) { readSheetList(xml); });
        if (const auto name = targetOf(*parts, "/sharedStrings"); read && name) {
            read = XmlPart::read(archive_, *name, [this](XmlPart& xml) { readStrings(xml); });
        }
        if (const auto name = targetOf(*parts, "/styles"); read && name) {
            read = XmlPart::read(archive_, *name, [this](XmlPart& xml) { readStyles(xml); });
        }
        return read.and_then([&] { return readSheets(*parts); });
    }

private:
    struct Relation {
        QString id;
        QString type;
        std::string target;
    };

    static std::optional<std::string> targetOf(const std::vector<Relation>& relations, const char* type) {
        const auto found =
            std::ranges::find_if(relations, [&](const Relation& each) { return each.type.endsWith(type); });
        return found != relations.end() ? std::optional(found->target) : std::nullopt;
    }

    Result<std::vector<Relation>> relationsOf(const std::string& part) {
        const std::string folder = part.substr(0, part.rfind('/') + 1);
        std::vector<Relation> relations;
        const auto add = [&](XmlPart& xml) {
            const QString target = xml.attribute(u"Target");
            const QString path =
                target.startsWith('/') ? target.mid(1) : QString::fromStdString(folder) + target;
            if (relations.size() < maxSheetFields) {
                relations.push_back(
                    {xml.attribute(u"Id"), xml.attribute(u"Type"), QDir::cleanPath(path).toStdString()});
            }
        };
        return XmlPart::read(archive_, folder + "_rels/" + part.substr(folder.size()) + ".rels",
                             [&](XmlPart& xml) { xml.children([&] { add(xml); }); })
            .map([&] { return std::move(relations); });
    }

    void readSheetList(XmlPart& xml) {
        const auto isSet = [&](QStringView name) {
            return xml.attribute(name) == "1" || xml.attribute(name) == "true";
        };
        xml.children([&] {
            if (xml.is(u"workbookPr") && isSet(u"date1904")) {
                dayZero_ = QDate(1904, 1, 1);
            }
            zerosAreStandIns_ |= xml.is(u"calcPr") && isSet(u"fullCalcOnLoad");
            xml.descendants(u"sheet", [&] {
                if (sheets_.size() <= maxWorkbookSheets) {
                    sheets_.emplace_back(withoutXlsxEscapes(xml.attribute(u"name")), xml.attribute(u"id"));
                }
            });
        });
    }

    void readStrings(XmlPart& xml) {
        xml.descendants(u"si", [&] {
            stringBytes_ += withoutXlsxEscapes(richText(xml));
            stringEnds_.push_back(static_cast<std::uint32_t>(stringBytes_.size()));
        });
    }

    void readStyles(XmlPart& xml) {
        std::map<int, ShownAs> custom;
        xml.children([&] {
            if (xml.is(u"numFmts")) {
                xml.children([&] {
                    custom[xml.attribute(u"numFmtId").toInt()] = shownByCode(xml.attribute(u"formatCode"));
                });
            } else if (xml.is(u"cellXfs")) {
                xml.children([&] {
                    const int id = xml.attribute(u"numFmtId").toInt();
                    styles_.push_back(custom.contains(id) ? custom[id] : shownByBuiltIn(id));
                });
            }
        });
    }

    Result<Workbook> readSheets(const std::vector<Relation>& parts) {
        Workbook workbook;
        for (const auto& [name, id] : sheets_) {
            const auto part = std::ranges::find(parts, id, &Relation::id);
            if (part == parts.end()) {
                return damagedWorkbook("the sheet " + inQuotes(name) + " is missing");
            }
            if (!part->type.endsWith("/worksheet")) {
                continue;
            }
            SheetBuilder cells;
            const auto read = requireRoomForSheet(workbook).and_then([&] {
                return XmlPart::read(archive_, part->target, [&](XmlPart& xml) { readSheet(xml, cells); });
            });
            if (!read) {
                return fail(read.error());
            }
            workbook.push_back({name, std::move(cells).sheet()});
        }
        return workbook;
    }

    void readSheet(XmlPart& xml, SheetBuilder& cells) const {
        std::size_t line = 0;
        xml.children([&] {
            if (xml.is(u"sheetData")) {
                xml.children([&] {
                    line = xml.attribute(u"r").isNull() ? line + 1 : xml.attribute(u"r").toUInt();
                    readRow(xml, line, cells);
                });
            } else if (xml.is(u"mergeCells")) {
                xml.children([&] {
                    const QString range = xml.attribute(u"ref");
                    const auto from = placeOfAddress(range.section(':', 0, 0));
                    const auto to = placeOfAddress(range.section(':', 1, 1));
                    if (from && to && to->row >= from->row && to->column >= from->column) {
                        cells.merge(*from, {to->row - from->row + 1, to->column - from->column + 1});
                    }
                });
            }
        });
    }

    void readRow(XmlPart& xml, std::size_t line, SheetBuilder& cells) const {
        std::size_t next = 0;
        xml.children([&] {
            if (!xml.is(u"c") || cells.isFull()) {
                return;
            }
            const QString address = xml.attribute(u"r");
            const auto place = address.isNull() ? SheetPlace{line - 1, next} : placeOfAddress(address);
            if (!place || place->row >= maxWorkbookRows || place->column >= maxWorkbookColumns) {
                return xml.refuse("a cell lies outside the sheet");
            }
            SheetField field = readCell(xml);
            field.column = place->column;
            next = place->column + 1;
            cells.add(place->row, std::move(field));
        });
    }

    SheetField readCell(XmlPart& xml) const {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.attribute(u"s").toUInt();
        std::optional<QString> formula;
        QString value;
        xml.children([&] {
            if (xml.is(u"f")) {
                formula = xml.text();
            } else if (xml.is(u"v") || xml.is(u"is")) {
                value = xml.is(u"v") ? xml.text() : richText(xml);
            }
        });
        // Scripts that write workbooks leave a formula's value out, or put 0 until a spreadsheet opens it.
        if (formula && ((value.isEmpty() && type != "str") || (value == "0" && zerosAreStandIns_))) {
            return {.text = '=' + formula->toStdString(), .kind = FieldKind::Uncalculated, .formula = true};
        }
        SheetField field{.text = withoutXlsxEscapes(value)};
        if (type == "s" && !value.isEmpty()) {
            bool isIndex = false;
            if (const std::size_t index = value.toUInt(&isIndex); isIndex && index < stringEnds_.size()) {
                const std::size_t start = index > 0 ? stringEnds_[index - 1] : 0;
                field.text = stringBytes_.substr(start, stringEnds_[index] - start);
            } else {
                xml.refuse("a cell's text is missing");
            }
        } else if (type == "b" && !value.isEmpty()) {
            field = flagField(value == "1" || value == "true");
        } else if (type == "e") {
            field.kind = FieldKind::Error;
        } else if (const auto number = parseNumber(trim(field.text));
                   number && (type.isEmpty() || type == "n")) {
            field = shownField(*number, style < styles_.size() ? styles_[style] : ShownAs::Number);
        }
        field.formula = formula.has_value();
        return field;
    }

    SheetField shownField(double value, ShownAs shown) const {
        constexpr double secondsADay = 86'400;
        constexpr double lastDay = 3e6;
        if (shown == ShownAs::Percent) {
            return percentField(value);
        }
        if (shown == ShownAs::Number || value < 0 || value > lastDay) {
            return numberField(value);
        }
        if (shown == ShownAs::Date) {
            return {.text = dayZero_.addDays(static_cast<qint64>(value)).toString(Qt::ISODate).toStdString()};
        }
        return clockField(value * secondsADay, shown == ShownAs::HoursMinutes ? ClockFormat::HoursMinutes
                                               : shown == ShownAs::MinutesSeconds
                                                   ? ClockFormat::MinutesSeconds
                                                   : ClockFormat::Full);
    }

    ZipArchive& archive_;
    /// Each one's name, and the id of its part.
    std::vector<std::pair<std::string, QString>> sheets_;
    /// The shared strings end to end, so that millions of empty ones cost little.
    std::string stringBytes_;
    std::vector<std::uint32_t> stringEnds_;
    std::vector<ShownAs> styles_;
    QDate dayZero_{1899, 12, 30};
    bool zerosAreStandIns_ = false;
};

} // namespace

Result<Workbook> readXlsx(ZipArchive& archive) {
    return XlsxReader(archive).workbook();
}

} // namespace lw::io
