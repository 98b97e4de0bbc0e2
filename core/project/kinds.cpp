#include "core/project/kinds.h"

#include "core/kinds/classic/module.h"
#include "core/kinds/hex/module.h"
#include "core/kinds/village/module.h"

namespace lw {
namespace {

std::vector<KindModule>& listOfKinds() {
    static std::vector<KindModule> kinds{village::kindModule(), classic::kindModule(),
                                         hexworld::kindModule()};
    return kinds;
}

} // namespace

const std::vector<KindModule>& kindModules() {
    return listOfKinds();
}

void addKind(KindModule kind) {
    listOfKinds().push_back(std::move(kind));
}

} // namespace lw
