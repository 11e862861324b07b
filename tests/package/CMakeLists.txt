# Another project that uses the installed library.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
find_package(whywrong 0.1 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE whywrong::whywrong)
