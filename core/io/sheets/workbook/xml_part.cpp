#include "core/io/sheets/workbook/xml_part.h"

#include "core/base/json.h"

#include <QBuffer>
#include <fmt/format.h>

namespace lw::io {

Result<void> XmlPart::read(ZipArchive& archive, const std::string& name,
                           const std::function<void(XmlPart&)>& visit) {
    auto bytes = archive.unpack(name);
    if (!bytes) {
        return fail(bytes.error());
    }
    // From a device, the text is decoded a piece at a time.
    QBuffer buffer(&*bytes);
    buffer.open(QIODevice::ReadOnly);
    XmlPart part(buffer);
    while (!part.xml_.atEnd() && part.xml_.readNext() != QXmlStreamReader::StartElement) {
        if (part.xml_.isDTD()) {
            part.refuse("it declares a document type, which no spreadsheet does");
        }
    }
    if (!part.xml_.hasError()) {
        visit(part);
    }
    if (part.xml_.hasError()) {
        return damagedWorkbook(fmt::format("{}: {}", name, part.xml_.errorString().toStdString()));
    }
    return {};
}

QString XmlPart::attribute(QStringView name, QStringView prefix) const {
    for (const QXmlStreamAttribute& each : xml_.attributes()) {
        if (each.name() == name && (prefix.isEmpty() || each.prefix() == prefix)) {
            return each.value().toString();
        }
    }
    return {};
}

void XmlPart::children(const std::function<void()>& visit, QString* text) {
    const std::size_t depth = depth_;
    while (depth_ >= depth && !xml_.atEnd()) {
        const QXmlStreamReader::TokenType token = xml_.readNext();
        if (token == QXmlStreamReader::EndElement) {
            --depth_;
        } else if (token == QXmlStreamReader::StartElement && ++depth_ > maxJsonDepth) {
            refuse("it is nested too deeply");
        } else if (token == QXmlStreamReader::StartElement && depth_ == depth + 1) {
            visit();
        } else if (token == QXmlStreamReader::Characters && depth_ == depth && text != nullptr) {
            *text += xml_.text();
        }
    }
}

void XmlPart::descendants(QStringView name, const std::function<void()>& visit) {
    children([&] {
        if (is(name)) {
            visit();
        } else {
            descendants(name, visit);
        }
    });
}

QString XmlPart::text() {
    QString found;
    children([] {}, &found);
    return found;
}

} // namespace lw::io
