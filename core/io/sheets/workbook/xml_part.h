#pragma once

#include "core/io/sheets/workbook/zip_archive.h"

#include <QXmlStreamReader>

#include <functional>

namespace lw::io {

/// Walks one XML part of a workbook. Names are compared without their namespace, of which each format has
/// several versions.
class XmlPart {
public:
    /// Calls `visit` at the root element.
    static Result<void> read(ZipArchive& archive, const std::string& name,
                             const std::function<void(XmlPart&)>& visit);

    bool is(QStringView name) const { return xml_.name() == name; }
    /// Null if the element lacks it.
    QString attribute(QStringView name, QStringView prefix = {}) const;

    /// Calls `visit` for each child of the current element, and passes over whatever that leaves unread.
    /// The text between them is added to `text`.
    void children(const std::function<void()>& visit, QString* text = nullptr);
    /// Calls `visit` for each element of this name below the current one.
    void descendants(QStringView name, const std::function<void()>& visit);
    QString text();

    /// Ends the walk.
    void refuse(const QString& cause) { xml_.raiseError(cause); }

private:
    explicit XmlPart(QIODevice& device) : xml_(&device) {}

    QXmlStreamReader xml_;
    std::size_t depth_ = 1;
};

} // namespace lw::io
