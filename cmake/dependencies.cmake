# What common/ needs. Every library comes from the system. `./voxlab setup --print` names the Debian packages.

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED OPTIONAL_COMPONENTS EGL)
find_package(GLEW REQUIRED)
find_package(GLUT REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(PNG REQUIRED)
find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED)
if(VOXLAB_ONLY_CHECKER)
    return()
endif()

find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h REQUIRED PATH_SUFFIXES stb)

if(VCPKG_TOOLCHAIN)
    find_package(hwy CONFIG REQUIRED)
    find_package(imgui CONFIG REQUIRED)
    set(VOXLAB_HIGHWAY hwy::hwy)
    set(VOXLAB_IMGUI imgui::imgui)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
    find_path(IMGUI_BACKENDS imgui_impl_glut.h REQUIRED HINTS ${IMGUI_INCLUDE_DIRS} PATH_SUFFIXES backends)
    target_include_directories(PkgConfig::IMGUI INTERFACE "${IMGUI_BACKENDS}")
    set(VOXLAB_IMGUI PkgConfig::IMGUI)

    # With an older one, as Ubuntu 22.04 has, there is no cpu renderer.
    pkg_check_modules(HIGHWAY IMPORTED_TARGET libhwy>=1.0.3)
    if(HIGHWAY_FOUND)
        set(VOXLAB_HIGHWAY PkgConfig::HIGHWAY)
    endif()
endif()

find_file(VOXLAB_FONT NAMES DejaVuSans.ttf segoeui.ttf Verdana.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{WINDIR}/Fonts" /System/Library/Fonts/Supplemental
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
    DOC "The typeface of panels and labels")

if(VOXLAB_OPTIONAL_LIBRARIES)
    # Debian's NIFTIConfig.cmake names files that it does not ship, so look for the parts.
    find_library(NIFTI_LIBRARY nifti2)
    find_path(NIFTI_INCLUDE_DIR nifti2_io.h PATH_SUFFIXES nifti)

    # GDCM's own CMake files print pages about programs that are not installed.
    foreach(part MSFF DSED DICT Common)
        find_library(GDCM_${part}_LIBRARY gdcm${part})
        list(APPEND GDCM_LIBRARIES "${GDCM_${part}_LIBRARY}")
    endforeach()
    find_path(GDCM_INCLUDE_DIR gdcmImageReader.h PATH_SUFFIXES gdcm-3.2 gdcm-3.1 gdcm-3.0)
    find_package(TIFF)
endif()
