#pragma once

#include "app/document/document.h"
#include "core/project/options.h"

#include <QWidget>

class QLabel;

namespace lw::app {

class Segments;

/// Says which option every view shows and every edit goes to, and switches. Hidden while there are none.
class OptionBar final : public QWidget {
    Q_OBJECT

public:
    explicit OptionBar(Document& document);

signals:
    void comparisonWanted();

private:
    void follow();
    void choose(int index);

    Document& document_;
    std::vector<Option> options_;
    Segments* tabs_;
    QLabel* scope_;
};

} // namespace lw::app
