voxlab_lesson(USES app props)
