#pragma once

#include "app/ui/table/import/answer_menu.h"
#include "app/ui/table/import/preview_model.h"

#include <QTableView>

namespace lw::app {

/// The sheet of an import. A click or Space on a name offers its answers.
class PreviewGrid final : public QTableView {
public:
    explicit PreviewGrid(AnswerChosen answered);

    void showSheet(const io::SheetPreview& sheet);
    /// Selects the next cell that needs attention. False if none follows.
    bool goToNext();

    /// What there is to say of the current cell.
    QString remark() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void offerAnswers();

    PreviewModel* model_;
    AnswerChosen answered_;
};

} // namespace lw::app
