add_subdirectory(labs)

# Checks and hands out labs.
file(GLOB checker_sources CONFIGURE_DEPENDS checker/*.cpp checker/*.hpp)
add_library(checker STATIC ${checker_sources})
target_include_directories(checker PUBLIC .)
target_link_libraries(checker PUBLIC lab_kit)
voxlab_compile_options(checker)
voxlab_use(checker "archive;course;gl;image;settings" "${checker_sources}")

# The commands for that.
file(GLOB command_sources CONFIGURE_DEPENDS lab_commands/*.cpp lab_commands/*.hpp)
add_library(lab_commands STATIC ${command_sources})
target_link_libraries(lab_commands PUBLIC checker CLI11::CLI11)
voxlab_compile_options(lab_commands)

# Grading confines other people's code by Linux's means. Nothing else depends on it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    file(GLOB grading_sources CONFIGURE_DEPENDS grading/*.cpp grading/*.hpp)
    add_library(grading STATIC ${grading_sources})
    target_link_libraries(grading PUBLIC checker PRIVATE pugixml::pugixml)
    voxlab_compile_options(grading)
    target_link_libraries(lab_commands PUBLIC grading)
    target_compile_definitions(lab_commands PRIVATE VOXLAB_HAS_GRADING)
endif()

if(VOXLAB_ONLY_CHECKER)
    voxlab_program(voxlab_labs lab_commands/alone USES base PRIVATE lab_commands)
    return()
endif()

# A student's first `check` waits for this program, which itself mostly waits for the compiler. So
# it is built as one unoptimised file, in which each large header is read only once.
file(GLOB borrowed CONFIGURE_DEPENDS ../common/archive/*.cpp ../common/course/lessons.cpp ../common/settings/json.cpp
    ../common/settings/settings.cpp)
add_executable(voxlab_labs lab_commands/alone/main.cpp ${command_sources} ${checker_sources} ${borrowed})
set_target_properties(voxlab_labs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(voxlab_labs PRIVATE .)
target_link_libraries(voxlab_labs PRIVATE lab_kit CLI11::CLI11 nlohmann_json::nlohmann_json LibArchive::LibArchive)
voxlab_compile_options(voxlab_labs)
target_compile_options(voxlab_labs PRIVATE -O0)

# The `voxlab` command.
find_package(CURL REQUIRED)
voxlab_program(voxlab command USES course launch renderers scene_file PRIVATE lab_commands CURL::libcurl)

# Gathers the book's pages and runs MkDocs: `./voxlab book`.
voxlab_program(voxlab_book book USES course settings PRIVATE checker)

# Brings listings, figures and starters up to date: `./voxlab refresh`.
voxlab_program(voxlab_refresh refresh USES course scene_file PRIVATE checker)
