#include "app/ui/widgets/encoding_choice.h"

#include "app/ui/widgets/basics.h"

#include <QComboBox>

namespace lw::app {

QComboBox* makeEncodingChoice(const io::Encoding& current,
                              const std::function<void(const io::Encoding&)>& chosen) {
    constexpr std::pair<const char*, const char*> encodings[] = {{"Western European", "Windows-1252"},
                                                                 {"Western, old Mac", "Macintosh"},
                                                                 {"Central European", "Windows-1250"},
                                                                 {"Cyrillic", "Windows-1251"},
                                                                 {"Greek", "Windows-1253"},
                                                                 {"Turkish", "Windows-1254"},
                                                                 {"Hebrew", "Windows-1255"},
                                                                 {"Arabic", "Windows-1256"},
                                                                 {"Baltic", "Windows-1257"},
                                                                 {"Vietnamese", "Windows-1258"},
                                                                 {"Thai", "Windows-874"},
                                                                 {"Simplified Chinese", "GBK"},
                                                                 {"Traditional Chinese", "Big5"},
                                                                 {"Japanese", "Shift_JIS"},
                                                                 {"Korean", "Windows-949"},
                                                                 {"Unicode", "UTF-16LE"}};
    QComboBox* box = makeComboBox("Encoding");
    box->addItem("Automatic", QString());
    for (const auto& [languages, name] : encodings) {
        box->addItem(QString("%1 (%2)").arg(languages, name), name);
    }
    box->setCurrentIndex(current ? box->findData(QString::fromStdString(*current)) : 0);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, chosen](int index) {
        chosen(index > 0 ? io::Encoding(box->currentData().toString().toStdString()) : std::nullopt);
    });
    return box;
}

} // namespace lw::app
