// Prints what buildings make and cost. Later releases must build and run this file as it stands.
#include <landwright/landwright.h>

#include <iostream>

namespace {

void printAmounts(const char* name, const std::map<std::string, double>& amounts) {
    std::cout << ' ' << name;
    for (const auto& [good, amount] : amounts) {
        std::cout << ' ' << good << '=' << amount;
    }
    std::cout << ';';
}

void printRate(const std::string& name, const landwright::Rate& rate) {
    std::cout << name << ':';
    printAmounts("makes", rate.output);
    printAmounts("upkeep", rate.upkeep);
    printAmounts("costs", rate.buildCost);
    std::cout << ' ' << rate.workers << " workers; " << rate.buildSeconds << " s\n";
}

} // namespace

int main(int argc, char** argv) {
    try {
        const landwright::Project project =
            argc > 1 ? landwright::Project::load(argv[1]) : landwright::Project::defaults();
        landwright::Conditions conditions;
        conditions.haul = 0;
        for (const std::string& building : project.buildings()) {
            printRate(building, project.rate(building, "neutral", conditions));
        }
        printRate("on the plains", project.rate("pitch_rig", "plains", conditions));
        conditions.goods["stone"] = 0.5;
        printRate("with less stone", project.rate("iron_mine", "neutral", conditions));
        conditions.goods["granite"] = 2;
        project.rate("iron_mine", "neutral", conditions);
    } catch (const landwright::Error& error) {
        std::cout << "refused: " << error.what() << '\n';
    }
}
