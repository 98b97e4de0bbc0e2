#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>
#include <string>

namespace lw::app {

/// Turns what is painted on it into SVG. Unlike QSvgGenerator, it keeps rectangular clips, sizes the picture
/// and its text in pixels, names fallback fonts, and stores art that is painted many times only once.
class SvgDevice final : public QPaintDevice {
public:
    explicit SvgDevice(QSize size);
    ~SvgDevice() override;

    /// The whole file. `head` is markup that goes before the drawing, such as a title.
    std::string document(const std::string& head) const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSize size_;
    std::unique_ptr<Engine> engine_;
};

} // namespace lw::app
