#include "app/document/autosave.h"

#include "core/io/files/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace lw::app {
namespace {

/// The most work that a kill can lose.
constexpr std::chrono::milliseconds autosaveDelay(1000);

constexpr const char* copySuffix = ".landwright";
constexpr const char* baseSuffix = ".base";
constexpr const char* pathSuffix = ".path";
constexpr const char* lockSuffix = ".lock";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Landwright/recovery"};
}

void removeCopy(const QString& stem) {
    QFile::remove(stem + copySuffix);
    QFile::remove(stem + baseSuffix);
    QFile::remove(stem + pathSuffix);
}

} // namespace

void Recovery::discard() const {
    removeCopy(stem);
}

Autosave::Autosave(Document& document)
    : document_(document), stem_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(stem_ + lockSuffix) {
    timer_.setSingleShot(true);
    timer_.setInterval(autosaveDelay);
    connect(&timer_, &QTimer::timeout, this, &Autosave::writeNow);
    const auto schedule = [this] {
        // Not restarted, so that steady editing can't put it off for ever.
        if (!timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&document_, &Document::projectChanged, this, schedule);
    connect(&document_, &Document::savedProjectChanged, this, schedule);
    connect(&document_, &Document::fileStateChanged, this, [this, schedule] {
        if (document_.isModified()) {
            schedule();
        } else {
            removeCopy(stem_);
        }
    });
}

Autosave::~Autosave() {
    removeCopy(stem_);
}

bool Autosave::writeNow() {
    if (!document_.isModified()) {
        removeCopy(stem_);
        return true;
    }
    if (!lock_.isLocked()) {
        recoveryFolder().mkpath(".");
        lock_.tryLock();
    }
    // A kill between two writes must never pair an old copy with a new base, for that would read as edits
    // that take back what the base has gained. So the base comes first only while there is no copy.
    const auto written =
        io::writeFile(stem_ + pathSuffix, document_.path().toStdString())
            .and_then([this] { return QFile::exists(stem_ + copySuffix) ? Result<void>() : writeBase(); })
            .and_then([this] { return io::saveProject(stem_ + copySuffix, document_.wholeProject()); })
            .and_then([this] { return writeBase(); });
    if (!std::exchange(failing_, !written) && !written) {
        emit failed(written.error());
    }
    return written.has_value();
}

Result<void> Autosave::writeBase() {
    const std::optional<Project> base = document_.base();
    if (!base) {
        QFile::remove(stem_ + baseSuffix);
    }
    if (!base || (base == writtenBase_ && QFile::exists(stem_ + baseSuffix))) {
        return {};
    }
    return io::saveProject(stem_ + baseSuffix, *base).map([&] { writtenBase_ = base; });
}

std::vector<Recovery> Autosave::recoveries() {
    std::vector<Recovery> found;
    for (const QFileInfo& copy :
         recoveryFolder().entryInfoList({QString("*") + copySuffix}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        auto lock = std::make_shared<QLockFile>(stem + lockSuffix);
        // Only a dead owner frees a lock, however old it is.
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) {
            continue;
        }
        if (const auto project = io::loadProject(copy.filePath())) {
            const auto base = io::loadProject(stem + baseSuffix);
            found.push_back({*project, base ? std::optional(*base) : std::nullopt,
                             QString::fromStdString(io::readFile(stem + pathSuffix).value_or("")),
                             copy.lastModified(), stem, lock});
        }
    }
    return found;
}

} // namespace lw::app
