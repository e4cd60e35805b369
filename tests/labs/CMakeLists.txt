# One program a lab, since each links that lab's solution, and labs reuse each other's names.
add_library(lab_checks STATIC lab_checks.cpp)
target_link_libraries(lab_checks PUBLIC grading test_support)
voxlab_compile_options(lab_checks)

file(GLOB sources CONFIGURE_DEPENDS [0-9][0-9]_*.cpp checker.cpp regrading.cpp submissions.cpp)
foreach(source IN LISTS sources)
    get_filename_component(lab "${source}" NAME_WE)
    add_executable(test_lab_${lab} "${source}")
    target_link_libraries(test_lab_${lab} PRIVATE lab_checks Catch2::Catch2WithMain
        $<TARGET_NAME_IF_EXISTS:solution_${lab}_tasks>)
    voxlab_compile_options(test_lab_${lab})
    if(TARGET solution_${lab})
        add_dependencies(test_lab_${lab} solution_${lab} trials_${lab})
    endif()
    catch_discover_tests(test_lab_${lab} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()
