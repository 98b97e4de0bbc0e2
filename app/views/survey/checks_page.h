#pragma once

#include "app/ui/background.h"
#include "app/views/survey/seed_gallery.h"

namespace lw::app {

class CheckForm;

/// The project's checks, run again after every edit, with the maps that fail the chosen one.
class ChecksPage final : public LivePanel {
public:
    explicit ChecksPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void run();
    void add(const Check& check);
    void showResults();
    void showChosen();
    /// `result` is null while the check is still running.
    void showRemedies(const std::optional<Check>& check, const CheckResult* result);

    Workspace& workspace_;
    /// For the first of the project's checks, as far as they have been run.
    std::vector<CheckResult> results_;
    QLabel* tally_;
    JobStatus* status_;
    QPushButton* remove_;
    QTableWidget* table_;
    CheckForm* form_;
    QWidget* remedies_ = nullptr;
    SeedGallery* gallery_;
    Background background_;
};

} // namespace lw::app
