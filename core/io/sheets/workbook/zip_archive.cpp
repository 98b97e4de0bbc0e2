#include "core/io/sheets/workbook/zip_archive.h"

#include <fmt/format.h>
#ifndef LANDWRIGHT_WITHOUT_LIBZIP
#include <zip.h>
#endif

namespace lw::io {

Failure damagedWorkbook(const std::string& cause) {
    return fail("", "is a damaged workbook (" + cause + "); save it again, or use an earlier copy");
}

Failure protectedWorkbook() {
    return fail("", "is protected by a password; save a copy without one");
}

#ifdef LANDWRIGHT_WITHOUT_LIBZIP

bool readsWorkbooks() {
    return false;
}

Result<ZipArchive> ZipArchive::open(std::string_view /*bytes*/) {
    return fail("",
                "is a workbook, and this Landwright was built without libzip, which reads them: paste its "
                "cells, or save the sheet as CSV");
}

bool ZipArchive::has(const std::string& /*name*/) const {
    return false;
}

Result<QByteArray> ZipArchive::unpack(const std::string& /*name*/) {
    return fail(open({}).error());
}

#else

struct ZipArchive::Handle {
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip{nullptr, zip_discard};
};

bool readsWorkbooks() {
    return true;
}

Result<ZipArchive> ZipArchive::open(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    ZipArchive archive;
    archive.handle_ = std::make_shared<Handle>();
    archive.handle_->zip.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr)
                                                 : nullptr);
    if (!archive.handle_->zip) {
        zip_source_free(source);
        return damagedWorkbook("its list of parts can't be read, so it may be cut short");
    }
    return archive;
}

bool ZipArchive::has(const std::string& name) const {
    return zip_name_locate(handle_->zip.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

Result<QByteArray> ZipArchive::unpack(const std::string& name) {
    zip_stat_t part;
    if (zip_stat(handle_->zip.get(), name.c_str(), ZIP_FL_NOCASE, &part) != 0) {
        return damagedWorkbook(name + " is missing");
    }
    if (part.encryption_method != ZIP_EM_NONE) {
        return protectedWorkbook();
    }
    if (part.size > maxUnpackedBytes - unpacked_) {
        return fail("",
                    fmt::format("unpacks to more than the limit of {} MB; save a copy with only the sheets "
                                "to import",
                                maxUnpackedBytes >> 20U));
    }
    unpacked_ += part.size;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(handle_->zip.get(), part.index, 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(part.size), Qt::Uninitialized);
    // Only reading past the end checks the checksum, and shows a part that is larger than it claims.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), part.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        return damagedWorkbook(name + " doesn't unpack");
    }
    return bytes;
}

#endif

} // namespace lw::io
