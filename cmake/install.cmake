# `cmake --install`, and the two Debian packages: the programs, and the library for other projects.
include(CMakePackageConfigHelpers)

# Only `voxlab` goes on the user's path. It finds the lessons and the viewer beside its real self.
set(programs libexec/voxlab)
set(course share/voxlab)
get_property(lessons GLOBAL PROPERTY VOXLAB_LESSONS)
install(TARGETS voxlab voxlab_view ${lessons} DESTINATION ${programs} COMPONENT programs)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/link")
file(CREATE_LINK ../${programs}/voxlab "${PROJECT_BINARY_DIR}/link/voxlab" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/link/voxlab" DESTINATION bin COMPONENT programs)

install(DIRECTORY datasets shaders DESTINATION ${course} COMPONENT programs)
# The chapters give the lessons their titles, and --present its figures and captions.
install(DIRECTORY lessons DESTINATION ${course} COMPONENT programs
    FILES_MATCHING PATTERN README.md PATTERN figures.txt PATTERN *.json)
# Lesson 36 keeps its shaders beside its source, and its chapter's g++ line works on a copy of both.
install(DIRECTORY lessons/36_from_scratch DESTINATION ${course}/lessons COMPONENT programs
    FILES_MATCHING PATTERN main.cpp PATTERN *.vert PATTERN *.frag)
install(FILES LICENSE DESTINATION share/doc/voxlab RENAME copyright COMPONENT programs)
install(DIRECTORY "${PROJECT_BINARY_DIR}/book" DESTINATION share/doc/voxlab OPTIONAL COMPONENT programs)

get_property(libraries GLOBAL PROPERTY VOXLAB_LIBRARIES)
set(package lib/cmake/voxlab)
install(TARGETS ${libraries} EXPORT voxlab-targets DESTINATION lib/voxlab COMPONENT library)
install(EXPORT voxlab-targets NAMESPACE voxlab:: DESTINATION ${package} COMPONENT library)
install(DIRECTORY common/ DESTINATION include/voxlab COMPONENT library FILES_MATCHING PATTERN *.hpp)
install(DIRECTORY starter DESTINATION ${course} COMPONENT library PATTERN build EXCLUDE)
configure_package_config_file(cmake/voxlab-config.cmake.in voxlab-config.cmake
    INSTALL_DESTINATION ${package} PATH_VARS course)
write_basic_package_version_file(voxlab-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
    "${PROJECT_BINARY_DIR}/voxlab-config.cmake" "${PROJECT_BINARY_DIR}/voxlab-config-version.cmake"
    cmake/dependencies.cmake cmake/course_location.cmake cmake/course_location.cpp
    DESTINATION ${package} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The voxlab developers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)

# dpkg finds the libraries that the programs link. These others they open as they run.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME voxlab)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "The lessons, the viewer and the renderers.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "fonts-dejavu-core, libegl-mesa0, libgl1-mesa-dri, libgl1")

file(STRINGS packages.txt needed REGEX "^[^#].* (checker|library)$")
list(TRANSFORM needed REPLACE " .*" "")
list(JOIN needed ", " needed)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME voxlab-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The library, for find_package(voxlab), and a starting project.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "voxlab (= ${PROJECT_VERSION}), ${needed}")
include(CPack)
