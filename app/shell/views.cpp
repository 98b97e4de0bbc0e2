#include "app/shell/views.h"

#include "app/views/balance/balance_view.h"
#include "app/views/layout/layout_view.h"
#include "app/views/map/map_view.h"
#include "app/views/realm/realm_view.h"
#include "app/views/survey/survey_view.h"

namespace lw::app {
namespace {

template <class Page>
View* makeView(Workspace& workspace) {
    return new Page(workspace);
}

constexpr ViewInfo allViews[] = {
    {"map", "Map", makeView<MapView>},
    {"layout", "Layout", makeView<LayoutView>},
    {"balance", "Balance", makeView<BalanceView>},
    {"survey", "Survey", makeView<SurveyView>},
    {"realm", "Realm", makeView<RealmView>},
};

} // namespace

std::span<const ViewInfo> viewInfos() {
    return allViews;
}

} // namespace lw::app
