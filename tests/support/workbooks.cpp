#include "tests/support/workbooks.h"

#include "core/base/text.h"
#include "tests/support/projects.h"

#include <QDataStream>
#include <QIODevice>
#include <fmt/format.h>
#include <zlib.h>

namespace lw::test {

std::string zipOf(const std::map<std::string, std::string>& parts) {
    QByteArray file;
    QByteArray directory;
    QDataStream local(&file, QIODevice::WriteOnly);
    QDataStream central(&directory, QIODevice::WriteOnly);
    local.setByteOrder(QDataStream::LittleEndian);
    central.setByteOrder(QDataStream::LittleEndian);
    for (const auto& [name, text] : parts) {
        // Without Qt's length, and zlib's header and checksum.
        const QByteArray packed = text.empty()
                                      ? QByteArray("\3\0", 2)
                                      : qCompress(QByteArray::fromStdString(text), 1).mid(6).chopped(4);
        const auto offset = static_cast<quint32>(file.size());
        local << quint32{0x04034B50};
        central << quint32{0x02014B50} << quint16{20};
        for (QDataStream* out : {&local, &central}) {
            *out << quint16{20} << quint16{0} << quint16{8} << quint32{0x00210000}
                 << static_cast<quint32>(
                        crc32(0, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size())))
                 << static_cast<quint32>(packed.size()) << static_cast<quint32>(text.size())
                 << static_cast<quint16>(name.size()) << quint16{0};
        }
        central << quint16{0} << quint32{0} << quint32{0} << offset;
        for (QDataStream* out : {&local, &central}) {
            out->writeRawData(name.data(), static_cast<int>(name.size()));
        }
        local.writeRawData(packed.data(), static_cast<int>(packed.size()));
    }
    const auto start = static_cast<quint32>(file.size());
    const auto count = static_cast<quint16>(parts.size());
    local.writeRawData(directory.data(), static_cast<int>(directory.size()));
    local << quint32{0x06054B50} << quint32{0} << count << count << static_cast<quint32>(directory.size())
          << start << quint16{0};
    return file.toStdString();
}

std::string xlsxOfXml(const std::vector<std::pair<std::string, std::string>>& sheets) {
    std::map<std::string, std::string> parts{
        {"_rels/.rels",
         R"(<Relationships><Relationship Id="a" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>)"},
        {"xl/styles.xml",
         R"(<styleSheet><cellXfs><xf/><xf numFmtId="20"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>)"}};
    std::string list;
    std::string relations = R"(<Relationship Id="s" Type="x/styles" Target="styles.xml"/>)";
    for (const auto& [name, xml] : sheets) {
        const std::size_t number = parts.size();
        list += fmt::format(R"(<sheet name="{}" r:id="r{}"/>)", name, number);
        relations +=
            fmt::format(R"(<Relationship Id="r{0}" Type="x/worksheet" Target="/xl/{0}.xml"/>)", number);
        parts[fmt::format("xl/{}.xml", number)] = xml;
    }
    parts["xl/workbook.xml"] = R"(<workbook xmlns:r="r"><sheets>)" + list + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    return zipOf(parts);
}

std::string xlsxSheetXml(const std::string& cells) {
    std::string xml = "<worksheet><sheetData>";
    for (const std::string& row : split(cells, '\n')) {
        xml += "<row>";
        for (const std::string& cell : split(row, '|')) {
            xml += cell.starts_with("<c") ? cell
                   : parseNumber(cell)    ? fmt::format("<c><v>{}</v></c>", cell)
                                          : fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
        }
        xml += "</row>";
    }
    return xml + "</sheetData></worksheet>";
}

std::string xlsxOf(const std::vector<std::pair<std::string, std::string>>& sheets) {
    auto written = sheets;
    for (auto& [name, cells] : written) {
        cells = xlsxSheetXml(cells);
    }
    return xlsxOfXml(written);
}

std::string odsOfXml(const std::string& content) {
    return zipOf({{"META-INF/manifest.xml", "<manifest/>"}, {"content.xml", content}});
}

std::string odsContent(const std::string& rows) {
    return R"(<document-content><body><spreadsheet><table name="Goods">)" + rows +
           "</table></spreadsheet></body></document-content>";
}

std::string colonyWorkbook(const std::string& suffix) {
    return contentsOf(SOURCE_DIR "/tests/data/workbooks/colony." + QString::fromStdString(suffix))
        .toStdString();
}

} // namespace lw::test
