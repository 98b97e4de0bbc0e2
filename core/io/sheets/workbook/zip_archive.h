#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <memory>
#include <string_view>

namespace lw::io {

/// Of the parts of a workbook that are read: its cells and their formats, but no pictures.
constexpr std::size_t maxUnpackedBytes = std::size_t{64} << 20U;

/// False in a build without libzip, where no archive opens.
bool readsWorkbooks();

/// The parts of a workbook's file.
class ZipArchive {
public:
    /// The bytes must outlive the archive.
    static Result<ZipArchive> open(std::string_view bytes);

    bool has(const std::string& name) const;
    /// Checks the part's checksum, and counts it towards the limit.
    Result<QByteArray> unpack(const std::string& name);

private:
    struct Handle;

    std::shared_ptr<Handle> handle_;
    std::size_t unpacked_ = 0;
};

Failure damagedWorkbook(const std::string& cause);
Failure protectedWorkbook();

} // namespace lw::io
