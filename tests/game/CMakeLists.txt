# A game's build, as a studio would write it. It sees only an installed Landwright.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)

find_package(Landwright 1 REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE landwright::core)
add_executable(economy economy.cpp)
target_link_libraries(economy PRIVATE landwright::core)
