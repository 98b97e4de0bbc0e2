#include "app/ui/table/import_dialog.h"

#include "app/paint/qt_values.h"
#include "app/ui/widgets/basics.h"
#include "app/ui/widgets/encoding_choice.h"
#include "core/base/text.h"
#include "core/io/results/diff_writer.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace lw::app {
namespace {

std::map<JsonPath, std::string> cellNamesByPath(const Project& project) {
    std::map<JsonPath, std::string> names;
    for (const std::string& id : io::editableTableIds(project)) {
        const Table table = *buildTable(project, id);
        for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
            names[table.cells[cell].path] =
                cellName(table, cell / table.columns.size(), cell % table.columns.size());
        }
    }
    return names;
}

} // namespace

ImportDialog::ImportDialog(Document& document, const QString& source, std::string bytes,
                           const std::optional<Pasted>& pasted, QWidget* parent)
    : QDialog(parent), document_(document), source_(source), bytes_(std::move(bytes)),
      tableId_(pasted ? pasted->tableId
                      : io::likeliestTable(document.project(), bytes_).value_or("multipliers")),
      options_{.locale = pasted ? pasted->locale : io::DecimalMark::Unknown},
      summary_(makeParagraph({}, LabelRole::Heading)), changes_(new QTableWidget(0, 3)),
      remarks_(new QPlainTextEdit) {
    setWindowTitle("Import from " + source);
    QComboBox* target = makeComboBox("Table to import into");
    for (const std::string& id : io::editableTableIds(document.project())) {
        target->addItem(qt(buildTable(document.project(), id)->title), qt(id));
    }
    target->addItem("The game's biomes (TypeScript or JSON)", qt(io::gameBiomesId));
    target->setCurrentIndex(target->findData(qt(tableId_)));
    changes_->setAccessibleName("Changes");
    changes_->setHorizontalHeaderLabels({"Cell", "Now", "Imported"});
    changes_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    changes_->setTabKeyNavigation(false);
    changes_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    changes_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    changes_->verticalHeader()->hide();
    changes_->verticalHeader()->setDefaultSectionSize(24);
    remarks_->setAccessibleName("Remarks");
    remarks_->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton("Import", QDialogButtonBox::AcceptRole);

    QVBoxLayout* column = makeColumn(this, 10, {16, 14, 16, 14});
    QHBoxLayout* choice = makeRow(nullptr, 10);
    choice->addWidget(makeLabel("Import into"));
    choice->addWidget(target, 1);
    if (!pasted) {
        choice->addWidget(makeLabel("Encoding"));
        choice->addWidget(makeEncodingChoice({},
                                             [this](const io::Encoding& encoding) {
                                                 options_.encoding = encoding;
                                                 preview();
                                             }),
                          1);
    }
    column->addLayout(choice);
    column->addWidget(summary_);
    column->addWidget(changes_, 4);
    column->addWidget(remarks_, 1);
    column->addWidget(buttons);
    resize(720, 480);

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document_, &Document::projectChanged, this, &ImportDialog::preview);
    connect(target, &QComboBox::currentIndexChanged, this, [this, target] {
        tableId_ = target->currentData().toString().toStdString();
        preview();
    });
    preview();
}

void ImportDialog::accept() {
    document_.disconnect(this);
    if (imported_) {
        document_.replace("Import from " + source_, *imported_);
    }
    QDialog::accept();
}

void ImportDialog::preview() {
    const auto result = io::importTable(document_.project(), tableId_, bytes_, options_);
    imported_ = result ? std::optional(result->project) : std::nullopt;
    const auto changes = valueChanges(document_.project(), imported_.value_or(document_.project()));
    const auto names = cellNamesByPath(document_.project());
    changes_->setRowCount(static_cast<int>(changes.size()));
    for (int row = 0; row < changes_->rowCount(); ++row) {
        auto texts = io::changeRow(changes[row]);
        if (const auto name = names.find(changes[row].path); name != names.end()) {
            texts[0] = name->second;
        }
        for (int column = 0; column < changes_->columnCount(); ++column) {
            changes_->setItem(row, column, new QTableWidgetItem(qt(texts[column])));
        }
    }
    if (!result) {
        summary_->setText("Nothing can be imported from " + source_);
    } else {
        summary_->setText(changes.empty() ? "The project already has these values"
                                          : qt(counted(std::ssize(changes), "value") + " will change"));
    }
    remarks_->setPlainText(result ? qt(join(result->notices, "\n")) : qt(result.error()));
    remarks_->setVisible(!remarks_->toPlainText().isEmpty());
    changes_->setVisible(result.has_value());
    import_->setEnabled(!changes.empty());
}

} // namespace lw::app
