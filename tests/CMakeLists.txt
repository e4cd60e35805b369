find_package(Catch2 REQUIRED)
find_package(X11 REQUIRED)
include(Catch)

# Catch2's macros take long to optimise, and the work that matters is done in the library.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)

# Every folder of the library, as tests may look at any.
get_property(libraries GLOBAL PROPERTY VOXLAB_LIBRARIES)
list(TRANSFORM libraries REPLACE "^voxlab_" "")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC Catch2::Catch2 PRIVATE X11::X11)
target_compile_definitions(test_support PUBLIC VOXLAB_CATCH_VERSION=${Catch2_VERSION_MAJOR})
voxlab_compile_options(test_support)
voxlab_use(test_support "${libraries}" "")

# A student's copy of the course has no solutions, and so no tests of the labs.
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/labs")
    add_subdirectory(labs)
endif()

add_subdirectory(fuzz)
voxlab_program(voxlab_bench benchmarks USES course cpu geometry scene_file PRIVATE checker)

# So that the starting project is held to the same warnings and lint as the rest.
voxlab_program(starter ../starter USES volume_app gpu)
target_compile_definitions(starter PRIVATE "PROJECT_FOLDER=\"${PROJECT_SOURCE_DIR}/starter\"")

foreach(group common lessons tools)
    voxlab_program(test_${group} ${group} USES ${libraries}
        PRIVATE test_support Catch2::Catch2WithMain ${VOXLAB_HIGHWAY})
    catch_discover_tests(test_${group} PROPERTIES TIMEOUT 600)
endforeach()
