#include "app/editor/balance/balance_view.h"
#include "app/editor/layout/layout_view.h"
#include "app/editor/map/map_view.h"
#include "app/editor/realm/realm_view.h"
#include "app/editor/survey/survey_view.h"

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
