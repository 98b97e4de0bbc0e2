#pragma once

#include "app/charts/chart_view.h"
#include "app/ui/table/table_model.h"
#include "tests/app/editor.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

/// The Balance view, with its table.
class BalanceEditor : public Editor {
public:
    BalanceEditor() : Editor("balance") {}

    QTableView& sheet = find<QTableView>("Production multipliers");
    app::TableModel& model = static_cast<app::TableModel&>(*sheet.model());

    QModelIndex cell(const std::string& path) const { return model.indexOf(JsonPath("village." + path)); }
    QModelIndex multiplier(const std::string& biome, const std::string& good) const {
        return cell("biomes." + biome + ".productivity." + good);
    }

    void select(const QModelIndex& first, const QModelIndex& last = {}) {
        sheet.setFocus();
        sheet.setCurrentIndex(first);
        sheet.selectionModel()->select({first, last.isValid() ? last : first},
                                       QItemSelectionModel::ClearAndSelect);
    }

    void typeInto(const QModelIndex& index, const QString& text) {
        select(index);
        QTest::keyClicks(&sheet, text.first(1));
        QTest::keyClicks(QApplication::focusWidget(), text.mid(1));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

    QString copied() {
        QTest::keyClick(&sheet, Qt::Key_C, Qt::ControlModifier);
        return QApplication::clipboard()->text();
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(&sheet, Qt::Key_V, Qt::ControlModifier);
    }

    app::BarChartSpec bars() {
        for (const auto* chart : window.findChildren<app::ChartView*>()) {
            if (chart->isVisible() && std::holds_alternative<app::BarChartSpec>(chart->spec())) {
                return std::get<app::BarChartSpec>(chart->spec());
            }
        }
        qFatal("No bar chart is shown.");
    }

    int steps() { return workspace.document().undoStack().index(); }
};

inline void acceptNextDialogWith(const QString& text) {
    onNextDialog([text](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

} // namespace lw::test
