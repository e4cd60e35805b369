# How a folder becomes a target. Each takes every source file in its folder, and names after USES
# the folders of common/ that it builds on.

function(voxlab_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(WIN32)
        target_compile_definitions(${target} PUBLIC NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>  # GCC 12 raises it falsely in std::string.
            $<$<BOOL:${VOXLAB_WERROR}>:-Werror>)
    endif()
endfunction()

# Links `target` to the folders in `uses`, and stops if a source includes from any other folder
# than those and the ones below them. As a folder can only use folders declared before it, no
# include can point up the layers or form a cycle.
function(voxlab_use target uses sources)
    set(allowed ${ARGN})
    foreach(folder IN LISTS uses)
        get_target_property(below voxlab_${folder} VOXLAB_FOLDERS)
        list(APPEND allowed ${below})
        target_link_libraries(${target} PUBLIC voxlab_${folder})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES VOXLAB_FOLDERS "${allowed}")

    foreach(source IN LISTS sources)
        file(STRINGS "${source}" includes REGEX "^#include \"[a-z_]+/")
        foreach(include IN LISTS includes)
            string(REGEX REPLACE "^#include \"([a-z_]+)/.*" "\\1" folder "${include}")
            if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/common/${folder}" AND NOT folder IN_LIST allowed)
                message(SEND_ERROR "${source}: `${include}` needs `${folder}` among its USES")
            endif()
        endforeach()
    endforeach()
endfunction()

# voxlab_library(FOLDER [USES folder...] [PUBLIC library...] [PRIVATE library...])
function(voxlab_library folder)
    cmake_parse_arguments(ARG "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
    add_library(voxlab_${folder} STATIC ${sources})
    add_library(voxlab::${folder} ALIAS voxlab_${folder})
    set_target_properties(voxlab_${folder} PROPERTIES EXPORT_NAME ${folder})
    set_property(GLOBAL APPEND PROPERTY VOXLAB_LIBRARIES voxlab_${folder})
    target_include_directories(voxlab_${folder} PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common>" $<INSTALL_INTERFACE:include/voxlab>)
    target_link_libraries(voxlab_${folder} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    voxlab_compile_options(voxlab_${folder})
    voxlab_use(voxlab_${folder} "${ARG_USES}" "${sources}" ${folder})
endfunction()

# voxlab_program(NAME FOLDER [USES folder...] [PRIVATE library...])
function(voxlab_program name folder)
    cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARG_PRIVATE})
    voxlab_compile_options(${name})
    voxlab_use(${name} "${ARG_USES}" "${sources}")
endfunction()

# voxlab_lesson(USES folder...), in a lesson's folder: a program named as the folder.
function(voxlab_lesson)
    get_filename_component(name "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    voxlab_program(${name} . ${ARGN})
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/exhibit.cpp")  # It includes main.cpp.
        set_source_files_properties(main.cpp PROPERTIES HEADER_FILE_ONLY ON)
        target_compile_definitions(${name} PRIVATE VOXLAB_HAS_EXHIBIT)
    endif()
    add_dependencies(lessons ${name})
    set_property(GLOBAL APPEND PROPERTY VOXLAB_LESSONS ${name})
endfunction()
