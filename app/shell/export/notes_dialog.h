#pragma once

#include "app/document/workspace.h"
#include "core/io/results/notes_writer.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace lw::app {

class NotesView;
class Segments;

/// Patch notes from an earlier version to the project as it stands, to copy or save.
class NotesDialog final : public QDialog {
public:
    NotesDialog(Workspace& workspace, QWidget* parent);

private:
    struct Version {
        QString name;
        Project project;
    };

    QLayout* makeFooter();
    void chooseVersion(int index);
    void showVersion(std::size_t index);
    void showNotes();
    io::Readers readers() const;
    std::string text() const;
    void save();

    const Workspace& workspace_;
    std::vector<Version> versions_;
    std::size_t version_ = 0;
    PatchNotes notes_;

    QComboBox* since_;
    QCheckBox* all_;
    NotesView* view_;
    QLabel* status_;
    Segments* format_;
};

} // namespace lw::app
