# The library, from the bottom layer up. A folder may use only those above it in this file.

# Data, no OpenGL
voxlab_library(base PUBLIC glm::glm fmt::fmt PRIVATE TBB::tbb)
voxlab_library(image USES base PRIVATE PNG::PNG)
voxlab_library(settings USES base PUBLIC nlohmann_json::nlohmann_json)
voxlab_library(volume USES base image)
voxlab_library(phantoms USES volume)
voxlab_library(transfer USES volume)
voxlab_library(scene USES settings transfer)

# Algorithms, no OpenGL
voxlab_library(rays USES scene)
voxlab_library(geometry USES scene)
voxlab_library(skipping USES scene)
voxlab_library(splatting USES rays)
voxlab_library(cpu USES rays skipping PRIVATE ${VOXLAB_HIGHWAY})

# Files
voxlab_library(archive USES base PRIVATE LibArchive::LibArchive)
voxlab_library(course USES base)

# OpenGL
voxlab_library(gl USES image PUBLIC GLEW::GLEW OpenGL::GL GLUT::GLUT)
voxlab_library(gpu USES gl geometry skipping)
voxlab_library(fixed_pipeline USES gl geometry)
voxlab_library(visibility USES gl geometry)
voxlab_library(props USES visibility)
voxlab_library(deferred USES props)
voxlab_library(launch USES gl PRIVATE CLI11::CLI11)

# The first lesson and the first `check` wait for these. As one file each, they build in half the time.
set_target_properties(voxlab_base voxlab_image voxlab_gl PROPERTIES UNITY_BUILD ${VOXLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)

voxlab_course_location("${PROJECT_SOURCE_DIR}")
target_link_libraries(voxlab_base PRIVATE $<BUILD_INTERFACE:voxlab_location>)
if(VOXLAB_OPTIONAL_LIBRARIES AND OpenGL_EGL_FOUND)
    target_compile_definitions(voxlab_gl PUBLIC VOXLAB_HAS_EGL)
    target_link_libraries(voxlab_gl PRIVATE OpenGL::EGL)
endif()
if(VOXLAB_ONLY_CHECKER)
    return()
endif()

# Volume files and scenes
voxlab_library(formats USES volume settings archive
    PRIVATE ZLIB::ZLIB PNG::PNG LibLZMA::LibLZMA "${LZ4_LIBRARY}" pugixml::pugixml)
target_include_directories(voxlab_formats SYSTEM PRIVATE "${LZ4_INCLUDE_DIR}" "${STB_INCLUDE_DIR}")
voxlab_library(scene_file USES formats scene phantoms)

# Window
voxlab_library(ui USES gl scene PRIVATE ${VOXLAB_IMGUI} ${CMAKE_DL_LIBS})
voxlab_library(renderers USES gpu cpu splatting)
voxlab_library(app USES launch ui course PRIVATE ${VOXLAB_IMGUI})
voxlab_library(volume_app USES app scene_file)
voxlab_library(probe USES app rays)

# What this machine has.
set_source_files_properties(ui/gui.cpp PROPERTIES
    COMPILE_DEFINITIONS "VOXLAB_FONT=\"${VOXLAB_FONT}\"")
if(VOXLAB_HIGHWAY)
    target_compile_definitions(voxlab_cpu PUBLIC VOXLAB_HAS_HIGHWAY)
endif()
if(VOXLAB_OPTIONAL_LIBRARIES AND NIFTI_LIBRARY AND NIFTI_INCLUDE_DIR)
    target_compile_definitions(voxlab_formats PUBLIC VOXLAB_HAS_NIFTI)
    target_include_directories(voxlab_formats SYSTEM PRIVATE "${NIFTI_INCLUDE_DIR}")
    target_link_libraries(voxlab_formats PRIVATE "${NIFTI_LIBRARY}")
endif()
if(VOXLAB_OPTIONAL_LIBRARIES AND GDCM_MSFF_LIBRARY AND GDCM_INCLUDE_DIR)
    target_compile_definitions(voxlab_formats PUBLIC VOXLAB_HAS_GDCM)
    target_include_directories(voxlab_formats SYSTEM PRIVATE "${GDCM_INCLUDE_DIR}")
    target_link_libraries(voxlab_formats PRIVATE ${GDCM_LIBRARIES})
endif()
if(VOXLAB_OPTIONAL_LIBRARIES AND TIFF_FOUND)
    target_compile_definitions(voxlab_formats PUBLIC VOXLAB_HAS_TIFF)
    target_link_libraries(voxlab_formats PRIVATE TIFF::TIFF)
endif()
