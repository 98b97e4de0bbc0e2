#include "core/io/maps/tiled/tile_data.h"

#include "core/base/text.h"
#include "core/io/maps/loose_json.h"

#include <QByteArray>
#include <QStringTokenizer>
#include <QtEndian>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>
#include <zstd.h>

namespace lw::io {
namespace {

using Gids = std::vector<Gid>;

/// These two give the size unpacked, or nothing if the bytes are damaged or don't fit.
std::optional<std::size_t> inflateInto(QByteArray& unpacked, QByteArray& packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
    stream.avail_out = unpacked.size();
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    const bool whole =
        inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> unzstdInto(QByteArray& unpacked, const QByteArray& packed) {
    const std::size_t size =
        ZSTD_decompress(unpacked.data(), unpacked.size(), packed.constData(), packed.size());
    return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

Result<Gids> unpackGids(const std::string& base64, const std::string& compression, int count) {
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(base64));
    if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
        QByteArray unpacked(4 * count, 0);
        const auto size = compression == "zstd" ? unzstdInto(unpacked, bytes) : inflateInto(unpacked, bytes);
        if (!size) {
            return fail("", "the compressed tiles are damaged, or more than the map holds");
        }
        bytes = unpacked.first(static_cast<qsizetype>(*size));
    } else if (!compression.empty()) {
        return fail("",
                    inQuotes(compression) + " compression can't be read; Tiled's are zlib, gzip and zstd");
    }
    Gids gids(bytes.size() / 4);
    for (qsizetype index = 0; index < std::ssize(gids); ++index) {
        gids[index] = qFromLittleEndian<Gid>(bytes.constData() + 4 * index);
    }
    return gids;
}

Failure notATileId(const Gids& before, std::string_view text) {
    return fail("", fmt::format("tile {} is {}, not a tile id", before.size() + 1, inQuotes(text)));
}

Result<Gids> readGids(const Json& layer, const Json& block, int count) {
    Gids gids;
    if (!loose::member(block, "data").is_string()) {
        for (const Json& gid : loose::list(block, "data")) {
            if (!gid.is_number_unsigned() || gid.get<std::uint64_t>() > UINT32_MAX) {
                return notATileId(gids, formatJsonLine(gid));
            }
            gids.push_back(gid.get<Gid>());
        }
        return gids;
    }
    if (loose::text(layer, "encoding") != "csv") {
        return unpackGids(loose::text(block, "data"), loose::text(layer, "compression"), count);
    }
    const QString text = QString::fromStdString(loose::text(block, "data"));
    for (const QStringView field : QStringTokenizer(text, u',')) {
        bool valid = false;
        const Gid gid = field.trimmed().toUInt(&valid);
        if (!valid) {
            return notATileId(gids, field.trimmed().toString().toStdString());
        }
        gids.push_back(gid);
    }
    return gids;
}

} // namespace

Result<TileBlock> readTileBlock(const Json& layer, const Json& block, TileRect area) {
    auto gids = readGids(layer, block, area.size().area());
    if (!gids) {
        return fail(gids.error());
    }
    if (std::ssize(*gids) != area.size().area()) {
        return fail("", fmt::format("has {}, but the {} has {}", counted(std::ssize(*gids), "tile"),
                                    &layer == &block ? "map" : "chunk", area.size().area()));
    }
    // The upper four bits flip and turn the tile.
    for (Gid& gid : *gids) {
        gid &= 0x0FFFFFFFU;
    }
    return TileBlock{area, std::move(*gids)};
}

} // namespace lw::io
