voxlab_lesson(USES launch settings)
set_source_files_properties(main.cpp PROPERTIES HEADER_FILE_ONLY ON)  # course.cpp includes it.
