add_subdirectory(labs)

# Checks, grades and hands out labs.
file(GLOB checker_sources CONFIGURE_DEPENDS checker/*.cpp checker/*.hpp)
add_library(checker STATIC ${checker_sources})
target_include_directories(checker PUBLIC .)
target_link_libraries(checker PUBLIC lab_kit PRIVATE pugixml::pugixml)
voxlab_compile_options(checker)
voxlab_use(checker "archive;course;gl;image;settings" "${checker_sources}")

# The commands for that, and a program that has only those.
file(GLOB command_sources CONFIGURE_DEPENDS lab_commands/*.cpp lab_commands/*.hpp)
add_library(lab_commands STATIC ${command_sources})
target_link_libraries(lab_commands PUBLIC checker CLI11::CLI11)
voxlab_compile_options(lab_commands)
voxlab_program(voxlab_labs lab_commands/alone USES base PRIVATE lab_commands)
if(VOXLAB_ONLY_CHECKER)
    return()
endif()

# The `voxlab` command.
find_package(CURL REQUIRED)
voxlab_program(voxlab command USES course renderers PRIVATE lab_commands CURL::libcurl)

# Gathers the book's pages and runs MkDocs: `./voxlab book`.
voxlab_program(voxlab_book book USES course settings PRIVATE checker)

# Brings listings, figures and starters up to date: `./voxlab refresh`.
voxlab_program(voxlab_refresh refresh USES course scene_file PRIVATE checker)
